title: With the policy downgrade, a group converts back but not forth
duration: 22s
cluster:
  brokers: 1
  config:
    group.initial.rebalance.delay.ms: 1000
    group.consumer.min.session.timeout.ms: 6000
    group.consumer.session.timeout.ms: 6000
    group.consumer.min.heartbeat.interval.ms: 2000
    group.consumer.heartbeat.interval.ms: 2000
    group.consumer.migration.policy: downgrade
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
  - {at: 9s, do: stop, consumer: a}
  - {at: 14s, do: start, consumer: a}
