title: Eager, static, commit auto, then delay-message, kill
duration: 24s
cluster:
  brokers: 1
  config:
    offsets.topic.num.partitions: 3
topics:
  - {name: orders, partitions: 6, records: 20}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      request.timeout.ms: 4500
      metadata.max.age.ms: 9000
      auto.offset.reset: earliest
      max.poll.records: 10
      max.poll.interval.ms: 300000
      auto.commit.interval.ms: 5000
      group.instance.id: "${name}"
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      partition.assignment.strategy: sticky
    app: {commit: auto, processing: 60ms, on-error: skip-batch, workers: 2}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 900ms}
      - {name: c, start: 2500ms}
timeline:
  - {at: 11500ms, do: delay-message, consumer: b, request: Fetch, by: 1500ms}
  - {at: 13900ms, do: kill, consumer: a}
