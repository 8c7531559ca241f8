title: KIP-848, static, commit auto, then throw, hang, add-partitions
duration: 28s
cluster:
  brokers: 1
  config:
    offsets.topic.num.partitions: 3
    group.consumer.min.session.timeout.ms: 6000
    group.consumer.session.timeout.ms: 7300
    group.consumer.min.heartbeat.interval.ms: 1000
    group.consumer.heartbeat.interval.ms: 3000
topics:
  - {name: orders, partitions: 5, records: 0}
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
      max.poll.records: 50
      max.poll.interval.ms: 300000
      auto.commit.interval.ms: 1700
      group.instance.id: "${name}"
      group.protocol: consumer
      group.remote.assignor: range
    app: {commit: auto, processing: 5ms, on-error: close, workers: 2}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 1400ms}
timeline:
  - {at: 9500ms, do: throw, consumer: b}
  - {at: 11400ms, do: hang, consumer: a}
  - {at: 18500ms, do: resume, consumer: a}
  - {at: 22950ms, do: add-partitions, topic: orders, total: 7}
  - {at: 24550ms, do: set-rate, producer: shop, rate: 0}
