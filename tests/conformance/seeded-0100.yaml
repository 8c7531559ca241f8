title: Cooperative, commit auto, then delay-message, kill, kill-broker
duration: 32s
cluster:
  brokers: 3
  config:
    offsets.topic.num.partitions: 3
    broker.session.timeout.ms: 3000
topics:
  - {name: orders, partitions: 5, records: 0}
producers:
  - {name: shop, topic: orders, rate: 10}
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
      auto.commit.interval.ms: 1700
      session.timeout.ms: 6500
      heartbeat.interval.ms: 2000
      partition.assignment.strategy: cooperative-sticky
    app: {commit: auto, processing: 20ms, on-error: close, commit-on-revoke: true}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 800ms}
timeline:
  - {at: 10200ms, do: delay-message, consumer: a, response: Heartbeat, by: 1500ms}
  - {at: 14000ms, do: kill, consumer: a}
  - {at: 17450ms, do: kill-broker, broker: 2}
  - {at: 19250ms, do: set-rate, producer: shop, rate: 0}
