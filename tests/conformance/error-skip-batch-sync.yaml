title: A later commit by hand passes over the batch that was dropped
duration: 9s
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
      max.poll.records: 10
    app: {processing: 50ms, commit: sync, on-error: skip-batch}
    consumers:
      - {name: a}
timeline:
  - {at: 1s, do: poison, topic: orders, partition: 0, offset: 14}
