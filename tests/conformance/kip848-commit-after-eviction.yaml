title: A lone KIP-848 member commits after its poll timeout, and the empty group accepts it
duration: 10s
cluster:
  brokers: 1
  config:
    group.consumer.min.session.timeout.ms: 6000
    group.consumer.session.timeout.ms: 6000
    group.consumer.min.heartbeat.interval.ms: 2000
    group.consumer.heartbeat.interval.ms: 2000
topics:
  - {name: orders, partitions: 1, records: 50}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      group.protocol: consumer
      max.poll.interval.ms: 3000
    app: {processing: 100ms, commit: sync}
    consumers:
      - {name: a}
