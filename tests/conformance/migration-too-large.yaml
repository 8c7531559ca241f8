title: A classic group that is larger than group.consumer.max.size is not converted
duration: 10s
cluster:
  brokers: 1
  config:
    group.initial.rebalance.delay.ms: 1000
    group.consumer.min.session.timeout.ms: 6000
    group.consumer.session.timeout.ms: 6000
    group.consumer.min.heartbeat.interval.ms: 2000
    group.consumer.heartbeat.interval.ms: 2000
    group.consumer.max.size: 1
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
  - {at: 5s, do: add, group: billing, consumer: n, config: {group.protocol: consumer}}
