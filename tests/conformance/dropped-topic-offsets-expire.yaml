title: A running group loses the offsets of a topic that it no longer reads
duration: 69s
cluster:
  brokers: 1
  config:
    offsets.retention.minutes: 1
    offsets.retention.check.interval.ms: 1000
topics:
  - {name: orders, partitions: 2, records: 5}
  - {name: events, partitions: 2, records: 5}
groups:
  - id: billing
    subscribe: [orders, events]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    app: {commit: sync}
    consumers:
      - {name: a}
timeline:
  - {at: 5s, do: set, consumer: a, subscribe: [orders]}
  - {at: 5s, do: restart, consumer: a, after: 500ms}
