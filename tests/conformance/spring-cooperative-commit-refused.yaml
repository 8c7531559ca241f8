title: "A commit that a cooperative join refuses is sent again after the next poll"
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
    app: {client: spring, processing: 100ms}
    consumers: [{name: a}, {name: b, start: 1s}]
timeline:
  - {at: 7.55s, do: produce, topic: orders, partition: 2, count: 50}
  - {at: 8.55s, do: add, group: billing, consumer: c}
  - {at: 10.55s, do: produce, topic: orders, partition: 0, count: 5}
