title: A member times out with its revoked callback still to run
duration: 19s
cluster:
  brokers: 1
  config:
    group.consumer.min.session.timeout.ms: 6000
    group.consumer.session.timeout.ms: 7300
    group.consumer.min.heartbeat.interval.ms: 1000
    group.consumer.heartbeat.interval.ms: 3000
topics:
  - {name: orders, partitions: 4, records: 0}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      group.protocol: consumer
      max.poll.interval.ms: 4000
      max.poll.records: 5
    app: {processing: 200ms}
    consumers:
      - {name: a}
      - {name: b, start: 1.2s}
timeline:
  - {at: 2.7s, do: produce, topic: orders, count: 20, partition: 0}
  - {at: 4.3s, do: hang, consumer: a}
  - {at: 12s, do: resume, consumer: a}
