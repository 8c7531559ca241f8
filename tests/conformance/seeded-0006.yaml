title: Eager, static, commit before-processing, then hang, disconnect
duration: 28s
cluster:
  brokers: 1
  config:
    offsets.topic.num.partitions: 3
topics:
  - {name: orders, partitions: 5, records: 60}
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
      session.timeout.ms: 6500
      heartbeat.interval.ms: 2000
      partition.assignment.strategy: range
    app: {commit: before-processing, processing: 60ms, on-error: close, commit-on-revoke: true}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 1300ms}
      - {name: c, start: 2000ms}
timeline:
  - {at: 9850ms, do: hang, consumer: a}
  - {at: 11450ms, do: resume, consumer: a}
  - {at: 14800ms, do: disconnect, consumer: c}
  - {at: 22450ms, do: reconnect, consumer: c}
