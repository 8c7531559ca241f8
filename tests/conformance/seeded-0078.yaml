title: Eager, commit each-record, then add, add, produce
duration: 23s
cluster:
  brokers: 1
  config:
    offsets.topic.num.partitions: 3
topics:
  - {name: orders, partitions: 7, records: 20}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      request.timeout.ms: 4500
      metadata.max.age.ms: 9000
      auto.offset.reset: latest
      max.poll.records: 500
      max.poll.interval.ms: 8000
      auto.commit.interval.ms: 5000
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      partition.assignment.strategy: sticky
    app: {commit: each-record, processing: 20ms, on-error: skip-batch}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 1400ms}
      - {name: c, start: 3000ms}
timeline:
  - {at: 11200ms, do: add, group: billing, consumer: d}
  - {at: 15100ms, do: add, group: billing, consumer: e}
  - {at: 19500ms, do: produce, topic: orders, count: 40}
