title: Under KIP-848 a dynamic member leaves even with REMAIN_IN_GROUP
duration: 19s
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
    app: {on-close: remain-in-group}
    consumers:
      - {name: a}
      - {name: b, start: 1.3s}
timeline:
  - {at: 6.7s, do: stop, consumer: b}
