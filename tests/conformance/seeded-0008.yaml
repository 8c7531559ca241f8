# Changed from its seed: a batch took almost exactly max.poll.interval.ms, and a join fell on the end of the assignment interval.
title: KIP-848, commit sync, then drop-message, produce
duration: 24s
cluster:
  brokers: 1
  config:
    offsets.topic.num.partitions: 3
    group.consumer.min.session.timeout.ms: 6000
    group.consumer.session.timeout.ms: 7300
    group.consumer.min.heartbeat.interval.ms: 1000
    group.consumer.heartbeat.interval.ms: 3000
topics:
  - {name: orders, partitions: 7, records: 60}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      request.timeout.ms: 4500
      metadata.max.age.ms: 9000
      auto.offset.reset: earliest
      max.poll.records: 50
      max.poll.interval.ms: 5000
      auto.commit.interval.ms: 5000
      group.protocol: consumer
      group.remote.assignor: uniform
    app: {commit: sync, processing: 20ms, on-error: close}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 1500ms}
      - {name: c, start: 6000ms}
timeline:
  - {at: 10250ms, do: drop-message, consumer: c, response: OffsetCommit}
  - {at: 13450ms, do: produce, topic: orders, count: 40}
