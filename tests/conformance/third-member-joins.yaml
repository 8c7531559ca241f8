title: A third consumer joins on the default assignors; ids and leader stay
duration: 24s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 6}
producers:
  - {name: shop, topic: orders, rate: 30}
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
  - {at: 13.55s, do: add, group: billing, consumer: c}
  - {at: 18.05s, do: set-rate, producer: shop, rate: 0}
