title: Members of a share group subscribe to different topics
duration: 11s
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
  - {name: orders, partitions: 3}
  - {name: refunds, partitions: 1}
groups:
  - id: mailers
    type: share
    subscribe: [orders]
    config:
      client.id: "${name}"
      share.auto.offset.reset: earliest
    consumers:
      - {name: a}
      - {name: b, start: 2.2s, subscribe: [orders, refunds]}
      - {name: c, start: 5.6s, subscribe: [refunds]}
