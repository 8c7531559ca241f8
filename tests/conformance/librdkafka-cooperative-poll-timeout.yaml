title: "A cooperative librdkafka member loses all after a poll timeout"
duration: 24s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 4}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      partition.assignment.strategy: cooperative-sticky
      max.poll.interval.ms: 6500
    app: {client: librdkafka}
    consumers: [{name: a}, {name: b, start: 500ms}]
timeline:
  - {at: 7.9s, do: hang, consumer: b}
  - {at: 17.4s, do: resume, consumer: b}
