title: Three members keep up with one partition together
duration: 19s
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
producers:
  - {name: shop, topic: orders, rate: 20}
groups:
  - id: mailers
    type: share
    subscribe: [orders]
    config:
      client.id: "${name}"
      share.auto.offset.reset: earliest
      share.acquire.mode: record_limit
      max.poll.records: 1
    app: {processing: 200ms}
    consumers:
      - {name: a}
      - {name: b, start: 2.2s}
      - {name: c, start: 3.5s}
timeline:
  - {at: 9.05s, do: set-rate, producer: shop, rate: 0}
