title: KIP-848, commit auto, then add, kill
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
  - {name: orders, partitions: 6, records: 0}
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
      max.poll.interval.ms: 8000
      auto.commit.interval.ms: 5000
      group.protocol: consumer
      group.remote.assignor: uniform
    app: {commit: auto, processing: 20ms, on-error: close}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 1300ms}
timeline:
  - {at: 10850ms, do: add, group: billing, consumer: c}
  - {at: 13750ms, do: kill, consumer: c}
  - {at: 15450ms, do: set-rate, producer: shop, rate: 0}
