title: Cooperative, static, commit auto, then throw, kill
duration: 30s
cluster:
  brokers: 1
  config:
    offsets.topic.num.partitions: 3
topics:
  - {name: orders, partitions: 5, records: 0}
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
      max.poll.records: 500
      max.poll.interval.ms: 5000
      auto.commit.interval.ms: 5000
      group.instance.id: "${name}"
      session.timeout.ms: 6500
      heartbeat.interval.ms: 2000
      partition.assignment.strategy: cooperative-sticky
    app: {commit: auto, processing: 60ms, on-error: retry}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 1400ms}
timeline:
  - {at: 11500ms, do: throw, consumer: a}
  - {at: 13950ms, do: kill, consumer: b}
  - {at: 14550ms, do: set-rate, producer: shop, rate: 0}
