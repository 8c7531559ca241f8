title: A member gets whole record batches, whatever max.poll.records says
duration: 9s
cluster:
  brokers: 1
  config:
    group.share.min.session.timeout.ms: 6000
    group.share.session.timeout.ms: 6000
    group.share.min.heartbeat.interval.ms: 1000
    group.share.heartbeat.interval.ms: 1500
    group.share.min.record.lock.duration.ms: 1000
    group.share.assignment.interval.ms: 0
topics:
  - {name: orders, partitions: 1}
groups:
  - id: mailers
    type: share
    subscribe: [orders]
    config:
      client.id: "${name}"
      share.auto.offset.reset: earliest
      max.poll.records: 5
    app: {processing: 50ms}
    consumers:
      - {name: a}
timeline:
  - {at: 2.5s, do: produce, topic: orders, count: 20}
  - {at: 2.8s, do: produce, topic: orders, count: 3}
  - {at: 3s, do: produce, topic: orders, count: 8}
