title: KIP-848, commit auto, then kill, add-partitions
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
  - {name: orders, partitions: 7, records: 60}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      request.timeout.ms: 4500
      metadata.max.age.ms: 9000
      auto.offset.reset: latest
      max.poll.records: 500
      max.poll.interval.ms: 5000
      auto.commit.interval.ms: 1700
      group.protocol: consumer
      group.remote.assignor: uniform
    app: {commit: auto, processing: 5ms, on-error: skip-batch}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 1500ms}
      - {name: c, start: 2200ms}
timeline:
  - {at: 10550ms, do: kill, consumer: a}
  - {at: 13350ms, do: start, consumer: a}
  - {at: 17250ms, do: add-partitions, topic: orders, total: 9}
