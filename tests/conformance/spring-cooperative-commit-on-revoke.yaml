title: "A cooperative Spring member commits before it hands a partition over"
duration: 15s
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
    app: {client: spring, ack-mode: time, ack-time: 60s}
    consumers: [{name: a}]
timeline:
  - {at: 4.55s, do: produce, topic: orders, partition: 0, count: 10}
  - {at: 4.55s, do: produce, topic: orders, partition: 1, count: 10}
  - {at: 6.45s, do: add, group: billing, consumer: b}
  - {at: 10.55s, do: produce, topic: orders, partition: 1, count: 5}
