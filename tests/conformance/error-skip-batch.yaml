title: A swallowed exception drops the rest of the batch
duration: 12s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 1, records: 600}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    app: {processing: 10ms, on-error: skip-batch}
    consumers:
      - {name: a}
timeline:
  - {at: 1s, do: poison, topic: orders, partition: 0, offset: 400}
