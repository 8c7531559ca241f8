title: A killed consumer holds its partitions for the 45 s of its session
duration: 72s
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
  - {at: 13.55s, do: kill, consumer: b}
  - {at: 30.05s, do: set-rate, producer: shop, rate: 0}
