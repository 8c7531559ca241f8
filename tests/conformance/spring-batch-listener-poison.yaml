title: "A batch listener repeats its batch ten times, and then loses the rest of it"
duration: 11s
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
    app: {client: spring, processing: 50ms, listener: batch}
    consumers: [{name: a}]
timeline:
  - {at: 0s, do: poison, topic: orders, partition: 0, offset: 3}
  - {at: 4.55s, do: produce, topic: orders, partition: 0, count: 8}
  - {at: 8.05s, do: produce, topic: orders, partition: 0, count: 4}
