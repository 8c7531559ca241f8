title: A member that is away for max.poll.interval.ms leaves, and keeps its locks
duration: 16s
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
      max.poll.interval.ms: 3000
    consumers:
      - {name: a, app: {processing: 6s}}
timeline:
  - {at: 2.3s, do: produce, topic: orders, count: 1}
