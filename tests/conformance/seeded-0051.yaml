# Changed from its seed: the lost fetch was the leader's, which is a race on a single broker.
title: Eager, commit auto, then drop-message, throw, produce
duration: 27s
cluster:
  brokers: 1
  config:
    offsets.topic.num.partitions: 3
topics:
  - {name: orders, partitions: 7, records: 5}
producers:
  - {name: shop, topic: orders, rate: 10}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      request.timeout.ms: 4500
      metadata.max.age.ms: 9000
      auto.offset.reset: earliest
      max.poll.records: 10
      max.poll.interval.ms: 8000
      auto.commit.interval.ms: 1700
      session.timeout.ms: 6500
      heartbeat.interval.ms: 2000
      partition.assignment.strategy: sticky
    app: {commit: auto, processing: 20ms, on-error: crash}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 800ms}
      - {name: c, start: 1900ms}
timeline:
  - {at: 11150ms, do: drop-message, consumer: b, request: Fetch}
  - {at: 15200ms, do: throw, consumer: c}
  - {at: 16550ms, do: produce, topic: orders, count: 120}
  - {at: 18250ms, do: set-rate, producer: shop, rate: 0}
