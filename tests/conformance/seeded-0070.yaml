title: Cooperative, commit auto, then drop-message, throw
duration: 25s
cluster:
  brokers: 1
  config:
    offsets.topic.num.partitions: 3
topics:
  - {name: orders, partitions: 6, records: 20}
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
      max.poll.records: 10
      max.poll.interval.ms: 8000
      auto.commit.interval.ms: 5000
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      partition.assignment.strategy: cooperative-sticky
    app: {commit: auto, processing: 60ms, on-error: close, workers: 2}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 1000ms}
timeline:
  - {at: 11650ms, do: drop-message, consumer: a, response: Heartbeat}
  - {at: 15500ms, do: throw, consumer: b}
  - {at: 16650ms, do: set-rate, producer: shop, rate: 0}
