title: Cooperative, commit before-processing, then drop-message, stop, drop-message
duration: 25s
cluster:
  brokers: 1
  config:
    offsets.topic.num.partitions: 3
topics:
  - {name: orders, partitions: 5, records: 20}
producers:
  - {name: shop, topic: orders, rate: 5}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      request.timeout.ms: 4500
      metadata.max.age.ms: 9000
      auto.offset.reset: earliest
      max.poll.records: 500
      max.poll.interval.ms: 8000
      auto.commit.interval.ms: 5000
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      partition.assignment.strategy: cooperative-sticky
    app: {commit: before-processing, processing: 5ms, on-error: retry, commit-on-revoke: true}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 700ms}
      - {name: c, start: 1600ms}
timeline:
  - {at: 10200ms, do: drop-message, consumer: a, request: Fetch}
  - {at: 12200ms, do: stop, consumer: c}
  - {at: 16450ms, do: drop-message, consumer: b, request: Heartbeat}
  - {at: 18150ms, do: set-rate, producer: shop, rate: 0}
