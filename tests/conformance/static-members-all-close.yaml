title: When every static member has closed, the group is still Stable
duration: 16s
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
      group.instance.id: "${name}"
    consumers:
      - {name: a}
      - {name: b, start: 1s}
timeline:
  - {at: 9.55s, do: stop, consumer: a}
  - {at: 10.55s, do: stop, consumer: b}
  - {at: 12.05s, do: set-rate, producer: shop, rate: 0}
