title: Cooperative, commit sync, then produce, delay-message, kill
duration: 29s
cluster:
  brokers: 1
  config:
    offsets.topic.num.partitions: 3
topics:
  - {name: orders, partitions: 6, records: 60}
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
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      partition.assignment.strategy: cooperative-sticky
    app: {commit: sync, processing: 60ms, on-error: crash}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 1400ms}
timeline:
  - {at: 11800ms, do: produce, topic: orders, count: 40}
  - {at: 14800ms, do: delay-message, consumer: b, request: Fetch, by: 1500ms}
  - {at: 18500ms, do: kill, consumer: a}
  - {at: 24450ms, do: start, consumer: a}
