title: With the policy disabled, a group of KIP-848 refuses a classic member
duration: 8s
cluster:
  brokers: 1
  config:
    group.initial.rebalance.delay.ms: 1000
    group.consumer.min.session.timeout.ms: 6000
    group.consumer.session.timeout.ms: 6000
    group.consumer.min.heartbeat.interval.ms: 2000
    group.consumer.heartbeat.interval.ms: 2000
    group.consumer.migration.policy: disabled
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
  - {at: 3s, do: add, group: billing, consumer: o, config: {group.protocol: classic}}
