title: A consumer closes while the coordinator holds its JoinGroup
duration: 26s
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
  - {at: 8.55s, do: hang, consumer: a}
  - {at: 9.55s, do: add, group: billing, consumer: c}
  - {at: 12.55s, do: stop, consumer: b}
  - {at: 16.55s, do: resume, consumer: a}
  - {at: 19.05s, do: set-rate, producer: shop, rate: 0}
