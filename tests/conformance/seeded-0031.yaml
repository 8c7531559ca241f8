title: Cooperative, static, commit auto, then kill, delay-message, add
duration: 32s
cluster:
  brokers: 1
  config:
    offsets.topic.num.partitions: 3
topics:
  - {name: orders, partitions: 3, records: 5}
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
      auto.commit.interval.ms: 5000
      group.instance.id: "${name}"
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      partition.assignment.strategy: cooperative-sticky
    app: {commit: auto, processing: 20ms, on-error: skip-batch, commit-on-revoke: true, workers: 2}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 1200ms}
timeline:
  - {at: 10850ms, do: kill, consumer: b}
  - {at: 14800ms, do: start, consumer: b}
  - {at: 17450ms, do: delay-message, consumer: a, response: Heartbeat, by: 3s}
  - {at: 21100ms, do: add, group: billing, consumer: c}
  - {at: 23000ms, do: set-rate, producer: shop, rate: 0}
