title: "A Java leader hands partitions to a cooperative librdkafka member"
duration: 14s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 4, records: 4}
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
    consumers: [{name: a, app: {client: java}}]
timeline:
  - {at: 6.4s, do: add, group: billing, consumer: b}
