title: The last static member converts the group back without a rebalance
duration: 23s
cluster:
  brokers: 1
  config:
    group.initial.rebalance.delay.ms: 1000
    group.consumer.min.session.timeout.ms: 6000
    group.consumer.session.timeout.ms: 6000
    group.consumer.min.heartbeat.interval.ms: 2000
    group.consumer.heartbeat.interval.ms: 2000
topics:
  - {name: orders, partitions: 6, records: 5}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      group.protocol: consumer
      group.instance.id: "${name}"
    consumers:
      - {name: a}
      - {name: b, start: 1.3s}
timeline:
  - {at: 6.6s, do: rolling-restart, group: billing, every: 6s, after: 1s, config: {group.protocol: classic}}
  - {at: 10s, do: produce, topic: orders, count: 12}
