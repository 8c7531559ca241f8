title: "A hung librdkafka consumer leaves, and joins again when it polls"
duration: 22s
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
      max.poll.interval.ms: 6500
    app: {client: librdkafka}
    consumers: [{name: a}, {name: b, start: 500ms}]
timeline:
  - {at: 7s, do: produce, topic: orders, partition: 0, count: 5}
  - {at: 7.9s, do: hang, consumer: a}
  - {at: 17.4s, do: resume, consumer: a}
