title: A batch that outlasts its lock is delivered until the limit archives it
duration: 18s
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
      share.record.lock.duration.ms: 1000
      share.delivery.count.limit: 3
    app: {processing: 900ms}
    consumers:
      - {name: a}
timeline:
  - {at: 2.5s, do: produce, topic: orders, count: 2}
