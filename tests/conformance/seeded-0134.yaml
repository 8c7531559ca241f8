# Changed from its seed: a join fell on the end of the assignment interval, and the kill on an auto-commit.
title: KIP-848, static, commit auto, then produce, kill
duration: 28s
cluster:
  brokers: 1
  config:
    offsets.topic.num.partitions: 3
    group.consumer.min.session.timeout.ms: 6000
    group.consumer.session.timeout.ms: 7300
    group.consumer.min.heartbeat.interval.ms: 1000
    group.consumer.heartbeat.interval.ms: 3000
topics:
  - {name: orders, partitions: 7, records: 0}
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
      group.instance.id: "${name}"
      group.protocol: consumer
      group.remote.assignor: range
    app: {commit: auto, processing: 5ms, on-error: skip-batch}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 1600ms}
      - {name: c, start: 5400ms}
timeline:
  - {at: 11400ms, do: produce, topic: orders, count: 120}
  - {at: 15400ms, do: kill, consumer: c}
  - {at: 16500ms, do: set-rate, producer: shop, rate: 0}
