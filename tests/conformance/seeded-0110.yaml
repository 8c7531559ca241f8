title: KIP-848, commit auto, then hang, restart, kill-broker
duration: 30s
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
  - {name: orders, partitions: 6, records: 60}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      request.timeout.ms: 4500
      metadata.max.age.ms: 9000
      auto.offset.reset: latest
      max.poll.records: 500
      max.poll.interval.ms: 5000
      auto.commit.interval.ms: 1700
      group.protocol: consumer
      group.remote.assignor: uniform
    app: {commit: auto, processing: 20ms, on-error: skip-record}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 1700ms}
timeline:
  - {at: 10150ms, do: hang, consumer: a}
  - {at: 13700ms, do: resume, consumer: a}
  - {at: 17400ms, do: restart, consumer: a, after: 3s}
  - {at: 21100ms, do: kill-broker, broker: 3}
