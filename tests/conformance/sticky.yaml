title: The sticky assignor revokes everything, and hands most of it back
duration: 21s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 7}
producers:
  - {name: shop, topic: orders, rate: 20}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      partition.assignment.strategy: sticky
    consumers:
      - {name: a}
      - {name: b, start: 1s}
timeline:
  - {at: 8.55s, do: add, group: billing, consumer: c}
  - {at: 11.05s, do: set-rate, producer: shop, rate: 0}
  - {at: 12.55s, do: stop, consumer: a}
