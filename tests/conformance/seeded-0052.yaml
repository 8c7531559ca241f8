title: Cooperative, commit each-record, then kill-broker, stop
duration: 20s
cluster:
  brokers: 3
  config:
    offsets.topic.num.partitions: 3
    broker.session.timeout.ms: 3000
topics:
  - {name: orders, partitions: 5, records: 5}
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
      auto.commit.interval.ms: 5000
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      partition.assignment.strategy: cooperative-sticky
    app: {commit: each-record, processing: 5ms, on-error: crash}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 1300ms}
timeline:
  - {at: 12350ms, do: kill-broker, broker: 3}
  - {at: 13250ms, do: stop, consumer: b}
  - {at: 15200ms, do: set-rate, producer: shop, rate: 0}
