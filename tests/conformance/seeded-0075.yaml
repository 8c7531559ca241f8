# Changed from its seed: the kill fell on an auto-commit.
title: Eager, commit auto, then kill, kill-broker, add
duration: 30s
cluster:
  brokers: 3
  config:
    offsets.topic.num.partitions: 3
    broker.session.timeout.ms: 3000
topics:
  - {name: orders, partitions: 3, records: 20}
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
      max.poll.records: 500
      max.poll.interval.ms: 5000
      auto.commit.interval.ms: 1700
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      partition.assignment.strategy: roundrobin
    app: {commit: auto, processing: 20ms, on-error: close, workers: 2}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 1200ms}
timeline:
  - {at: 11500ms, do: kill, consumer: b}
  - {at: 20400ms, do: start, consumer: b}
  - {at: 21550ms, do: kill-broker, broker: 3}
  - {at: 22250ms, do: add, group: billing, consumer: c}
  - {at: 23500ms, do: set-rate, producer: shop, rate: 0}
