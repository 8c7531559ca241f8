title: "Ack mode count commits the rest after an empty poll"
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
    app: {client: spring, processing: 100ms, ack-mode: count, ack-count: 10}
    consumers: [{name: a}]
timeline:
  - {at: 4.55s, do: produce, topic: orders, partition: 0, count: 14}
