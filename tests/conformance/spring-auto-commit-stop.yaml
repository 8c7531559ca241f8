title: "With auto-commit on, Spring does not commit as it stops"
duration: 16s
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
      enable.auto.commit: true
    app: {client: spring, processing: 50ms}
    consumers: [{name: a}, {name: b, start: 1s}]
timeline:
  - {at: 7.05s, do: produce, topic: orders, partition: 0, count: 10}
  - {at: 8.55s, do: stop, consumer: a}
