# Changed from its seed: a join fell on the end of the assignment interval.
title: KIP-848, commit auto, then hang, drop-message
duration: 23s
cluster:
  brokers: 1
  config:
    offsets.topic.num.partitions: 3
    group.consumer.min.session.timeout.ms: 6000
    group.consumer.session.timeout.ms: 7300
    group.consumer.min.heartbeat.interval.ms: 1000
    group.consumer.heartbeat.interval.ms: 3000
topics:
  - {name: orders, partitions: 7, records: 20}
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
      group.protocol: consumer
      group.remote.assignor: range
    app: {commit: auto, processing: 20ms, on-error: crash, commit-on-revoke: true}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 1600ms}
timeline:
  - {at: 12350ms, do: hang, consumer: a}
  - {at: 14500ms, do: resume, consumer: a}
  - {at: 18650ms, do: drop-message, consumer: a, response: Fetch}
