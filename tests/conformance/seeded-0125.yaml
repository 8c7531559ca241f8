title: KIP-848, static, commit async, then produce, add, delay-message
duration: 22s
cluster:
  brokers: 1
  config:
    offsets.topic.num.partitions: 3
    group.consumer.min.session.timeout.ms: 6000
    group.consumer.session.timeout.ms: 7300
    group.consumer.min.heartbeat.interval.ms: 1000
    group.consumer.heartbeat.interval.ms: 2000
topics:
  - {name: orders, partitions: 5, records: 20}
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
      max.poll.records: 500
      max.poll.interval.ms: 8000
      auto.commit.interval.ms: 5000
      group.instance.id: "${name}"
      group.protocol: consumer
      group.remote.assignor: range
    app: {commit: async, processing: 5ms, on-error: skip-record}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 1800ms}
      - {name: c, start: 3400ms}
timeline:
  - {at: 10550ms, do: produce, topic: orders, count: 120}
  - {at: 12250ms, do: add, group: billing, consumer: d}
  - {at: 16250ms, do: delay-message, consumer: a, request: Fetch, by: 1500ms}
  - {at: 18150ms, do: set-rate, producer: shop, rate: 0}
