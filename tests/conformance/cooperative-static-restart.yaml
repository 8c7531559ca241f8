title: A static member restarts unnoticed, then rebalances by dropping a topic
duration: 22s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 4, records: 3}
  - {name: refunds, partitions: 4, records: 3}
groups:
  - id: billing
    subscribe: [orders, refunds]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      partition.assignment.strategy: cooperative-sticky
      group.instance.id: "${name}"
    consumers:
      - {name: a}
      - {name: b, start: 1s}
timeline:
  - {at: 7.55s, do: restart, consumer: b, after: 2s}
  - {at: 12s, do: set, consumer: b, subscribe: [orders]}
  - {at: 12.25s, do: restart, consumer: b, after: 2s}
