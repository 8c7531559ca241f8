title: "With ack mode record, a failed commit ends the batch"
duration: 21s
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
      max.poll.interval.ms: 4050
    app: {client: spring, ack-mode: record}
    consumers: [{name: a, app: {processing: 300ms}}, {name: b, start: 1s}]
timeline:
  - {at: 7.55s, do: produce, topic: orders, partition: 0, count: 24}
