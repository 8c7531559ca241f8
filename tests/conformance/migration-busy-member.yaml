title: A classic member that does not rejoin in time is put out of a converted group
duration: 24s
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
      - {name: a, config: {heartbeat.interval.ms: 1700, max.poll.interval.ms: 6000, group.instance.id: a}}
timeline:
  - {at: 3.5s, do: hang, consumer: a}
  - {at: 4s, do: add, group: billing, consumer: n, config: {group.protocol: consumer}}
