# Changed from its seed: the drop fell on an auto-commit.
title: KIP-848, commit auto, then drop-message, restart
duration: 23s
cluster:
  brokers: 1
  config:
    offsets.topic.num.partitions: 3
    group.consumer.min.session.timeout.ms: 6000
    group.consumer.session.timeout.ms: 7300
    group.consumer.min.heartbeat.interval.ms: 1000
    group.consumer.heartbeat.interval.ms: 2000
topics:
  - {name: orders, partitions: 6, records: 20}
producers:
  - {name: shop, topic: orders, rate: 5}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      request.timeout.ms: 4500
      metadata.max.age.ms: 9000
      auto.offset.reset: earliest
      max.poll.records: 50
      max.poll.interval.ms: 8000
      auto.commit.interval.ms: 1700
      group.protocol: consumer
      group.remote.assignor: uniform
    app: {commit: auto, processing: 5ms, on-error: skip-batch}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 1600ms}
      - {name: c, start: 3100ms}
timeline:
  - {at: 11000ms, do: drop-message, consumer: a, request: OffsetCommit}
  - {at: 12250ms, do: restart, consumer: b, after: 3s}
  - {at: 14150ms, do: set-rate, producer: shop, rate: 0}
