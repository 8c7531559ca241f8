title: Records polled during the join from a partition that then moves are replayed
duration: 20s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 6}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      partition.assignment.strategy: cooperative-sticky
    consumers:
      - {name: a}
      - {name: b, start: 1s}
timeline:
  - {at: 7.55s, do: hang, consumer: b}
  - {at: 8.55s, do: add, group: billing, consumer: c}
  - {at: 10.05s, do: produce, topic: orders, partition: 4, count: 30}
  - {at: 11.05s, do: produce, topic: orders, partition: 0, count: 10}
  - {at: 12.55s, do: resume, consumer: b}
