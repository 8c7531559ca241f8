title: A consumer that closes starts the rebalance at once
duration: 22s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 6}
producers:
  - {name: shop, topic: orders, rate: 20}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
    consumers:
      - {name: a}
      - {name: b, start: 1s}
timeline:
  - {at: 10.55s, do: stop, consumer: b}
  - {at: 15.05s, do: set-rate, producer: shop, rate: 0}
