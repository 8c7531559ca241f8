title: "Under auto.offset.reset=latest, Spring commits its first position, so a restart skips nothing"
duration: 15s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 2, records: 20}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: latest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    app: {client: spring, processing: 50ms}
    consumers: [{name: a}]
timeline:
  - {at: 5.05s, do: restart, consumer: a, after: 2s}
  - {at: 6.05s, do: produce, topic: orders, partition: 0, count: 10}
