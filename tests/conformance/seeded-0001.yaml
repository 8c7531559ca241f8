title: Cooperative, static, commit auto, then kill, add
duration: 30s
cluster:
  brokers: 1
  config:
    offsets.topic.num.partitions: 3
topics:
  - {name: orders, partitions: 8, records: 0}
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
      max.poll.interval.ms: 5000
      auto.commit.interval.ms: 1700
      group.instance.id: "${name}"
      session.timeout.ms: 6500
      heartbeat.interval.ms: 2000
      partition.assignment.strategy: cooperative-sticky
    app: {commit: auto, processing: 5ms, on-error: retry}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 1300ms}
      - {name: c, start: 3100ms}
timeline:
  - {at: 10500ms, do: kill, consumer: a}
  - {at: 19850ms, do: start, consumer: a}
  - {at: 22450ms, do: add, group: billing, consumer: d}
  - {at: 24400ms, do: set-rate, producer: shop, rate: 0}
