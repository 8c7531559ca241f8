title: Cooperative, commit sync, then drop-message, kill
duration: 24s
cluster:
  brokers: 1
  config:
    offsets.topic.num.partitions: 3
topics:
  - {name: orders, partitions: 3, records: 20}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      request.timeout.ms: 4500
      metadata.max.age.ms: 9000
      auto.offset.reset: earliest
      max.poll.records: 500
      max.poll.interval.ms: 300000
      auto.commit.interval.ms: 5000
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      partition.assignment.strategy: cooperative-sticky
    app: {commit: sync, processing: 5ms, on-error: retry, commit-on-revoke: true}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 1700ms}
      - {name: c, start: 2400ms}
timeline:
  - {at: 10750ms, do: drop-message, consumer: b, response: OffsetCommit}
  - {at: 13850ms, do: kill, consumer: c}
