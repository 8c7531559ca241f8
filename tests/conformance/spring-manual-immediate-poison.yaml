title: "Under manual_immediate, a dropped record is not committed"
duration: 10s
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
    app: {client: spring, processing: 50ms, ack-mode: manual_immediate, retries: 1}
    consumers: [{name: a}]
timeline:
  - {at: 0s, do: poison, topic: orders, partition: 0, offset: 4}
  - {at: 4.55s, do: produce, topic: orders, partition: 0, count: 5}
