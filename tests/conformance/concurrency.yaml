title: The members of one process start and die together
duration: 25s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 8, records: 5}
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
      - {name: b, start: 1s, concurrency: 3}
timeline:
  - {at: 8.55s, do: kill, consumer: b}
  - {at: 17.55s, do: start, consumer: b}
