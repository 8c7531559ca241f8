title: A rolling restart takes a group from the classic protocol to KIP-848
duration: 29s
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
    consumers:
      - {name: a, config: {heartbeat.interval.ms: 1700}}
      - {name: b, start: 0.4s, config: {heartbeat.interval.ms: 2300}}
timeline:
  - {at: 5s, do: rolling-restart, group: billing, every: 10.6s, after: 3.3s, config: {group.protocol: consumer, partition.assignment.strategy: null, heartbeat.interval.ms: null, session.timeout.ms: null}}
  - {at: 13s, do: produce, topic: orders, count: 12}
