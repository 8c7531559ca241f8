title: Cooperative, commit sync, then throw, drop-message
duration: 21s
cluster:
  brokers: 1
  config:
    offsets.topic.num.partitions: 3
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
      max.poll.records: 50
      max.poll.interval.ms: 8000
      auto.commit.interval.ms: 5000
      session.timeout.ms: 6500
      heartbeat.interval.ms: 2000
      partition.assignment.strategy: cooperative-sticky
    app: {commit: sync, processing: 60ms, on-error: skip-record}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 1400ms}
      - {name: c, start: 2100ms}
timeline:
  - {at: 9750ms, do: throw, consumer: c}
  - {at: 12600ms, do: drop-message, consumer: c, response: Fetch}
  - {at: 14000ms, do: set-rate, producer: shop, rate: 0}
