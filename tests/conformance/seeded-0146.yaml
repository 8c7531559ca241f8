title: KIP-848, commit auto, then drop-message, kill
duration: 25s
cluster:
  brokers: 1
  config:
    offsets.topic.num.partitions: 3
    group.consumer.min.session.timeout.ms: 6000
    group.consumer.session.timeout.ms: 7300
    group.consumer.min.heartbeat.interval.ms: 1000
    group.consumer.heartbeat.interval.ms: 3000
topics:
  - {name: orders, partitions: 6, records: 0}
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
      max.poll.interval.ms: 300000
      auto.commit.interval.ms: 1700
      group.protocol: consumer
      group.remote.assignor: uniform
    app: {commit: auto, processing: 5ms, on-error: close}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 700ms}
timeline:
  - {at: 9600ms, do: drop-message, consumer: a, request: OffsetCommit}
  - {at: 11000ms, do: kill, consumer: a}
  - {at: 12550ms, do: start, consumer: a}
  - {at: 14450ms, do: set-rate, producer: shop, rate: 0}
