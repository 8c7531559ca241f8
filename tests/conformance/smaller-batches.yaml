title: A lower max.poll.records keeps a slow consumer in its group
duration: 20s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 1, records: 100}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      max.poll.interval.ms: 6000
      max.poll.records: 20
    app: {processing: 130ms, commit: sync}
    consumers:
      - {name: a}
