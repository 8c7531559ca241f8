title: "An eager librdkafka member cannot join a cooperative group"
duration: 9s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 2}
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
    consumers: [{name: a}]
timeline:
  - {at: 5.4s, do: add, group: billing, consumer: b, config: {partition.assignment.strategy: range}}
