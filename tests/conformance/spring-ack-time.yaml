title: "Ack mode time commits between records, and after an empty poll"
duration: 18s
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
    app: {client: spring, processing: 300ms, ack-mode: time, ack-time: 2500ms}
    consumers: [{name: a}]
timeline:
  - {at: 4.05s, do: produce, topic: orders, partition: 0, count: 22}
