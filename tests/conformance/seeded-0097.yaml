title: Cooperative, commit auto, then throw, add, kill-broker
duration: 24s
cluster:
  brokers: 3
  config:
    offsets.topic.num.partitions: 3
    broker.session.timeout.ms: 3000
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
      auto.commit.interval.ms: 1700
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      partition.assignment.strategy: cooperative-sticky
    app: {commit: auto, processing: 20ms, on-error: skip-record}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 1100ms}
timeline:
  - {at: 10000ms, do: throw, consumer: a}
  - {at: 12400ms, do: add, group: billing, consumer: c}
  - {at: 16750ms, do: kill-broker, broker: 2}
