title: KIP-848, commit auto, then throw, kill
duration: 33s
cluster:
  brokers: 1
  config:
    offsets.topic.num.partitions: 3
    group.consumer.min.session.timeout.ms: 6000
    group.consumer.session.timeout.ms: 7300
    group.consumer.min.heartbeat.interval.ms: 1000
    group.consumer.heartbeat.interval.ms: 2000
topics:
  - {name: orders, partitions: 4, records: 0}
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
      group.protocol: consumer
      group.remote.assignor: uniform
    app: {commit: auto, processing: 5ms, on-error: skip-record, workers: 2}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 700ms}
timeline:
  - {at: 12300ms, do: throw, consumer: a}
  - {at: 16100ms, do: kill, consumer: b}
  - {at: 20050ms, do: start, consumer: b}
  - {at: 21000ms, do: set-rate, producer: shop, rate: 0}
