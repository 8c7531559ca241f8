title: Cooperative, commit auto, then drop-message, kill, delay-message
duration: 30s
cluster:
  brokers: 1
  config:
    offsets.topic.num.partitions: 3
topics:
  - {name: orders, partitions: 7, records: 5}
producers:
  - {name: shop, topic: orders, rate: 20}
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
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      partition.assignment.strategy: cooperative-sticky
    app: {commit: auto, processing: 20ms, on-error: skip-record, commit-on-revoke: true}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 800ms}
timeline:
  - {at: 11850ms, do: drop-message, consumer: a, response: OffsetCommit}
  - {at: 14250ms, do: kill, consumer: b}
  - {at: 16900ms, do: delay-message, consumer: a, response: OffsetCommit, by: 1500ms}
  - {at: 18800ms, do: set-rate, producer: shop, rate: 0}
