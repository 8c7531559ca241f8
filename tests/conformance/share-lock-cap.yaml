title: One unfinished record stops the others at the cap on locked records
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
      share.partition.max.record.locks: 100
    consumers:
      - {name: a, app: {processing: 7s}}
      - {name: b, start: 2.2s, app: {processing: 1ms}}
timeline:
  - {at: 1.9s, do: produce, topic: orders, count: 1}
  - {at: 3s, do: produce, topic: orders, count: 60}
  - {at: 3.6s, do: produce, topic: orders, count: 60}
  - {at: 4.2s, do: produce, topic: orders, count: 60}
  - {at: 8s, do: stop, consumer: a}
