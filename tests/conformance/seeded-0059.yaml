title: KIP-848, static, commit auto, then add-partitions, hang
duration: 29s
cluster:
  brokers: 1
  config:
    offsets.topic.num.partitions: 3
    group.consumer.min.session.timeout.ms: 6000
    group.consumer.session.timeout.ms: 7300
    group.consumer.min.heartbeat.interval.ms: 1000
    group.consumer.heartbeat.interval.ms: 3000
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
      max.poll.interval.ms: 300000
      auto.commit.interval.ms: 5000
      group.instance.id: "${name}"
      group.protocol: consumer
      group.remote.assignor: range
    app: {commit: auto, processing: 20ms, on-error: skip-batch, commit-on-revoke: true}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 800ms}
timeline:
  - {at: 11700ms, do: add-partitions, topic: orders, total: 5}
  - {at: 15800ms, do: hang, consumer: b}
  - {at: 21150ms, do: resume, consumer: b}
  - {at: 22000ms, do: set-rate, producer: shop, rate: 0}
