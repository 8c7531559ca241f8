title: New partitions are assigned once their state is initialized
duration: 12s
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
      - {name: a}
timeline:
  - {at: 3.7s, do: add-partitions, topic: orders, total: 3}
  - {at: 4.1s, do: produce, topic: orders, count: 4, partition: 2}
