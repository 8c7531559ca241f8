title: Eager, commit auto, then restart, drop-message, kill-broker
duration: 37s
cluster:
  brokers: 3
  config:
    offsets.topic.num.partitions: 3
    broker.session.timeout.ms: 3000
topics:
  - {name: orders, partitions: 3, records: 20}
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
      max.poll.records: 10
      max.poll.interval.ms: 8000
      auto.commit.interval.ms: 5000
      session.timeout.ms: 6500
      heartbeat.interval.ms: 2000
      partition.assignment.strategy: sticky
    app: {commit: auto, processing: 20ms, on-error: crash}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 800ms}
timeline:
  - {at: 10300ms, do: restart, consumer: a, after: 8s}
  - {at: 13950ms, do: drop-message, consumer: a, request: Heartbeat}
  - {at: 17950ms, do: kill-broker, broker: 3}
  - {at: 18700ms, do: set-rate, producer: shop, rate: 0}
