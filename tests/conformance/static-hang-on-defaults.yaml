title: On the defaults, a hung static member keeps its partitions for 345 s
duration: 370s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 6}
producers:
  - {name: shop, topic: orders, rate: 2}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      group.instance.id: "${name}"
    consumers:
      - {name: a}
      - {name: b, start: 1s}
timeline:
  - {at: 13.55s, do: hang, consumer: b}
  - {at: 40.05s, do: set-rate, producer: shop, rate: 0}
