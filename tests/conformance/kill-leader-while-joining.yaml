title: The leader dies while its JoinGroup is held, and never sends the assignment
duration: 30s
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
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    consumers:
      - {name: a}
      - {name: b, start: 1s}
timeline:
  - {at: 8.55s, do: hang, consumer: b}
  - {at: 9.55s, do: add, group: billing, consumer: c}
  - {at: 11.55s, do: kill, consumer: a}
  - {at: 13.55s, do: resume, consumer: b}
  - {at: 22.05s, do: set-rate, producer: shop, rate: 0}
