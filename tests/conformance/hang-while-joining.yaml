title: A consumer hangs with its JoinGroup held, so its heartbeats never resume
duration: 34s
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
  - {at: 11.55s, do: hang, consumer: b}
  - {at: 13.55s, do: resume, consumer: a}
  - {at: 24.25s, do: resume, consumer: b}
  - {at: 27.05s, do: set-rate, producer: shop, rate: 0}
