title: A member that renews its locks keeps a slow record
duration: 15s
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
      share.acknowledgement.mode: explicit
      share.record.lock.duration.ms: 3000
    consumers:
      - {name: a, app: {processing: 2500ms, renew-every: 1100ms}}
      - {name: b, start: 2.2s}
timeline:
  - {at: 1.9s, do: produce, topic: orders, count: 3}
