# Changed from its seed: the producer ran on, and its records raced the new coordinator.
title: Cooperative, commit async, then add-partitions, kill-broker
duration: 23s
cluster:
  brokers: 3
  config:
    offsets.topic.num.partitions: 3
    broker.session.timeout.ms: 3000
topics:
  - {name: orders, partitions: 4, records: 5}
producers:
  - {name: shop, topic: orders, rate: 20}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      request.timeout.ms: 4500
      metadata.max.age.ms: 9000
      auto.offset.reset: earliest
      max.poll.records: 10
      max.poll.interval.ms: 5000
      auto.commit.interval.ms: 5000
      session.timeout.ms: 6500
      heartbeat.interval.ms: 2000
      partition.assignment.strategy: cooperative-sticky
    app: {commit: async, processing: 5ms, on-error: skip-record, commit-on-revoke: true}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 700ms}
      - {name: c, start: 2100ms}
timeline:
  - {at: 10150ms, do: add-partitions, topic: orders, total: 6}
  - {at: 13000ms, do: set-rate, producer: shop, rate: 0}
  - {at: 13950ms, do: kill-broker, broker: 2}
