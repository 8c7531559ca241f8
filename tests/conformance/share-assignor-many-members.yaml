title: With more members than partitions, partitions are shared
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
  - {name: orders, partitions: 3}
groups:
  - id: mailers
    type: share
    subscribe: [orders]
    config:
      client.id: "${name}"
      share.auto.offset.reset: earliest
    consumers:
      - {name: a}
      - {name: b, start: 2.2s}
      - {name: c, start: 3.5s}
      - {name: d, start: 4.9s}
      - {name: e, start: 6.2s}
timeline:
  - {at: 9.3s, do: stop, consumer: b}
