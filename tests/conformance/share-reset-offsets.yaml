title: The start offset of an empty share group is reset
duration: 14s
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
    app: {commit: sync}
    consumers:
      - {name: a}
timeline:
  - {at: 2.5s, do: produce, topic: orders, count: 6}
  - {at: 4s, do: stop, consumer: a}
  - {at: 6s, do: reset-offsets, group: mailers, to: earliest, topic: orders}
  - {at: 8s, do: start, consumer: a}
