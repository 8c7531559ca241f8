title: Eager, commit auto, then add-partitions, restart
duration: 27s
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
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      partition.assignment.strategy: range
    app: {commit: auto, processing: 60ms, on-error: retry}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 1000ms}
timeline:
  - {at: 11950ms, do: add-partitions, topic: orders, total: 8}
  - {at: 14500ms, do: restart, consumer: a, after: 8s}
