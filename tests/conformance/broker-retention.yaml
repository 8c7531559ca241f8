title: log.retention.ms holds for a topic that sets nothing
duration: 13s
cluster:
  brokers: 1
  config:
    log.retention.check.interval.ms: 500
    log.retention.ms: 4000
topics:
  - {name: orders, partitions: 1, records: 0}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    app: {commit: sync}
    consumers:
      - {name: a, start: 6s}
timeline:
  - {at: 0.5s, do: produce, topic: orders, count: 10}
  - {at: 11.5s, do: produce, topic: orders, count: 3}
