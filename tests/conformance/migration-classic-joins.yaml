title: A classic member joins a group of KIP-848
duration: 17s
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
    consumers:
      - {name: a}
timeline:
  - {at: 3s, do: add, group: billing, consumer: o, config: {group.protocol: classic, heartbeat.interval.ms: 1700}}
  - {at: 9s, do: produce, topic: orders, count: 12}
