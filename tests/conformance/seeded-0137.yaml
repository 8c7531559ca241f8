title: KIP-848, static, commit before-processing, then restart, kill-broker
duration: 25s
cluster:
  brokers: 3
  config:
    offsets.topic.num.partitions: 3
    broker.session.timeout.ms: 3000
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
      max.poll.records: 50
      max.poll.interval.ms: 5000
      auto.commit.interval.ms: 5000
      group.instance.id: "${name}"
      group.protocol: consumer
      group.remote.assignor: uniform
    app: {commit: before-processing, processing: 20ms, on-error: skip-record}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 900ms}
timeline:
  - {at: 10750ms, do: restart, consumer: b, after: 8s}
  - {at: 13650ms, do: kill-broker, broker: 3}
  - {at: 14200ms, do: set-rate, producer: shop, rate: 0}
