title: Eager, commit sync, then produce, delay-message
duration: 18s
cluster:
  brokers: 1
  config:
    offsets.topic.num.partitions: 3
topics:
  - {name: orders, partitions: 4, records: 20}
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
      max.poll.records: 50
      max.poll.interval.ms: 300000
      auto.commit.interval.ms: 1700
      session.timeout.ms: 6500
      heartbeat.interval.ms: 2000
      partition.assignment.strategy: sticky
    app: {commit: sync, processing: 20ms, on-error: skip-record}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 1100ms}
timeline:
  - {at: 11450ms, do: produce, topic: orders, count: 40}
  - {at: 12950ms, do: delay-message, consumer: a, response: Heartbeat, by: 1500ms}
  - {at: 13750ms, do: set-rate, producer: shop, rate: 0}
