title: Eager, commit auto, then hang, add
duration: 21s
cluster:
  brokers: 1
  config:
    offsets.topic.num.partitions: 3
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
      max.poll.interval.ms: 8000
      auto.commit.interval.ms: 5000
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      partition.assignment.strategy: sticky
    app: {commit: auto, processing: 5ms, on-error: skip-batch}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 1700ms}
timeline:
  - {at: 9600ms, do: hang, consumer: b}
  - {at: 13500ms, do: resume, consumer: b}
  - {at: 16400ms, do: add, group: billing, consumer: c}
