title: A new member arrives while the classic group waits for a rejoin
duration: 20s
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
      - {name: a, config: {heartbeat.interval.ms: 3500}}
timeline:
  - {at: 1.9s, do: add, group: billing, consumer: b, config: {heartbeat.interval.ms: 2300}}
  - {at: 3.1s, do: add, group: billing, consumer: n, config: {group.protocol: consumer}}
