title: With another member in the group, a commit after the poll timeout fails
duration: 22s
cluster:
  brokers: 1
  config:
    group.consumer.min.session.timeout.ms: 6000
    group.consumer.session.timeout.ms: 6000
    group.consumer.min.heartbeat.interval.ms: 2000
    group.consumer.heartbeat.interval.ms: 2000
topics:
  - {name: orders, partitions: 2}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      group.protocol: consumer
      max.poll.interval.ms: 4000
    app: {processing: 160ms, commit: sync}
    consumers:
      - {name: a}
      - {name: b, start: 3s, app: {processing: 10ms}}
timeline:
  - {at: 7.55s, do: produce, topic: orders, count: 100}
