title: KIP-848, static, commit auto, then throw, add
duration: 19s
cluster:
  brokers: 1
  config:
    offsets.topic.num.partitions: 3
    group.consumer.min.session.timeout.ms: 6000
    group.consumer.session.timeout.ms: 7300
    group.consumer.min.heartbeat.interval.ms: 1000
    group.consumer.heartbeat.interval.ms: 3000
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
      max.poll.interval.ms: 300000
      auto.commit.interval.ms: 5000
      group.instance.id: "${name}"
      group.protocol: consumer
      group.remote.assignor: range
    app: {commit: auto, processing: 20ms, on-error: retry}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 1500ms}
timeline:
  - {at: 10800ms, do: throw, consumer: a}
  - {at: 12200ms, do: add, group: billing, consumer: c}
  - {at: 13500ms, do: set-rate, producer: shop, rate: 0}
