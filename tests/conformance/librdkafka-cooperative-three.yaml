title: "A third cooperative librdkafka member joins, and one is killed"
duration: 24s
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
    app: {client: librdkafka}
    consumers: [{name: a}, {name: b, start: 500ms}]
timeline:
  - {at: 8.4s, do: add, group: billing, consumer: c}
  - {at: 13.4s, do: kill, consumer: a}
