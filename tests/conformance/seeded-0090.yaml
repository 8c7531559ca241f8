# Changed from its seed: a reset to latest under a running producer gives another offset each time.
title: Eager, commit auto, then drop-message, hang
duration: 25s
cluster:
  brokers: 1
  config:
    offsets.topic.num.partitions: 3
topics:
  - {name: orders, partitions: 7, records: 5}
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
      auto.commit.interval.ms: 5000
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      partition.assignment.strategy: range
    app: {commit: auto, processing: 60ms, on-error: skip-batch}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 800ms}
      - {name: c, start: 1700ms}
timeline:
  - {at: 9000ms, do: drop-message, consumer: b, request: Fetch}
  - {at: 9600ms, do: hang, consumer: c}
  - {at: 15750ms, do: resume, consumer: c}
  - {at: 16700ms, do: set-rate, producer: shop, rate: 0}
