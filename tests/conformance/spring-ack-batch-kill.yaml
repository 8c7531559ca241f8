title: "Spring commits after each batch, so a kill repeats the batch so far"
duration: 20s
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
      max.poll.records: 6
    app: {client: spring, processing: 200ms, ack-mode: batch}
    consumers: [{name: a}, {name: b, start: 1s}]
timeline:
  - {at: 7.05s, do: produce, topic: orders, partition: 0, count: 14}
  - {at: 9.15s, do: kill, consumer: a}
