title: "A static member restarts within its session: nobody else notices"
duration: 40s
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
  - {at: 10.55s, do: restart, consumer: b, after: 20s}
  - {at: 33.05s, do: set-rate, producer: shop, rate: 0}
