# Changed from its seed: the kill and then the expiry fell on heartbeats, and a batch of several partitions was a race.
# It also committed whole batches, which met a simplification: the model does not validate a position.
title: KIP-848, commit each-record, then kill, produce, delay-message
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
  - {name: orders, partitions: 8, records: 20}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      request.timeout.ms: 4500
      metadata.max.age.ms: 9000
      auto.offset.reset: earliest
      max.poll.records: 20
      max.poll.interval.ms: 300000
      auto.commit.interval.ms: 1700
      group.protocol: consumer
      group.remote.assignor: range
    app: {commit: each-record, processing: 60ms, on-error: retry}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 1800ms}
      - {name: c, start: 4200ms}
timeline:
  - {at: 8200ms, do: kill, consumer: a}
  - {at: 14450ms, do: start, consumer: a}
  - {at: 17750ms, do: produce, topic: orders, count: 40}
  - {at: 18350ms, do: delay-message, consumer: a, request: ConsumerGroupHeartbeat, by: 3s}
