title: A deleted share group starts over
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
    app: {commit: sync}
    consumers:
      - {name: a}
timeline:
  - {at: 2.5s, do: produce, topic: orders, count: 6}
  - {at: 3.5s, do: delete-group, group: mailers}
  - {at: 4s, do: stop, consumer: a}
  - {at: 6s, do: delete-group, group: mailers}
  - {at: 8s, do: start, consumer: a}
