# Changed from its seed: a join fell on the end of the assignment interval.
title: KIP-848, static, commit each-record, then delay-message, add, produce
duration: 22s
cluster:
  brokers: 1
  config:
    offsets.topic.num.partitions: 3
    group.consumer.min.session.timeout.ms: 6000
    group.consumer.session.timeout.ms: 7300
    group.consumer.min.heartbeat.interval.ms: 1000
    group.consumer.heartbeat.interval.ms: 2000
topics:
  - {name: orders, partitions: 6, records: 5}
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
      max.poll.records: 10
      max.poll.interval.ms: 8000
      auto.commit.interval.ms: 5000
      group.instance.id: "${name}"
      group.protocol: consumer
      group.remote.assignor: range
    app: {commit: each-record, processing: 5ms, on-error: retry}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 1500ms}
      - {name: c, start: 4800ms}
timeline:
  - {at: 10400ms, do: delay-message, consumer: a, request: ConsumerGroupHeartbeat, by: 3s}
  - {at: 13900ms, do: add, group: billing, consumer: d}
  - {at: 16200ms, do: produce, topic: orders, count: 120}
  - {at: 18150ms, do: set-rate, producer: shop, rate: 0}
