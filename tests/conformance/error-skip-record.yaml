title: Skipping the record that threw loses only that one
duration: 12s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 1, records: 40}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    app: {processing: 100ms, on-error: skip-record}
    consumers:
      - {name: a}
timeline:
  - {at: 5.05s, do: throw, consumer: a}
