title: Cooperative, commit auto, then kill, delay-message
duration: 25s
cluster:
  brokers: 1
  config:
    offsets.topic.num.partitions: 3
topics:
  - {name: orders, partitions: 8, records: 0}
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
      max.poll.records: 10
      max.poll.interval.ms: 8000
      auto.commit.interval.ms: 5000
      session.timeout.ms: 6500
      heartbeat.interval.ms: 2000
      partition.assignment.strategy: cooperative-sticky
    app: {commit: auto, processing: 60ms, on-error: close, commit-on-revoke: true}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 1400ms}
      - {name: c, start: 2100ms}
timeline:
  - {at: 9750ms, do: kill, consumer: a}
  - {at: 14050ms, do: start, consumer: a}
  - {at: 16750ms, do: delay-message, consumer: a, request: OffsetCommit, by: 1500ms}
  - {at: 17600ms, do: set-rate, producer: shop, rate: 0}
