title: Two members read one partition, and the later records finish first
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
    consumers:
      - {name: a, app: {processing: 1s}}
      - {name: b, start: 2.2s}
timeline:
  - {at: 1.9s, do: produce, topic: orders, count: 6}
  - {at: 4s, do: produce, topic: orders, count: 6}
  - {at: 5s, do: produce, topic: orders, count: 6}
