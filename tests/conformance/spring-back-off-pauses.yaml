title: "A back-off that pauses keeps the membership"
duration: 19s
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
      max.poll.interval.ms: 4000
    app: {client: spring, processing: 50ms, retries: 1, back-off: 7s, back-off-pauses: true}
    consumers: [{name: a}, {name: b, start: 1s}]
timeline:
  - {at: 0s, do: poison, topic: orders, partition: 0, offset: 3}
  - {at: 7.55s, do: produce, topic: orders, partition: 0, count: 8}
