title: A converted group survives the loss of its coordinator
duration: 24s
cluster:
  brokers: 3
  config:
    group.initial.rebalance.delay.ms: 1000
    group.consumer.min.session.timeout.ms: 6000
    group.consumer.session.timeout.ms: 6000
    group.consumer.min.heartbeat.interval.ms: 2000
    group.consumer.heartbeat.interval.ms: 2000
    broker.session.timeout.ms: 3000
    offsets.topic.num.partitions: 3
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
timeline:
  - {at: 4s, do: add, group: billing, consumer: n, config: {group.protocol: consumer}}
  - {at: 10.55s, do: kill-broker, broker: 2}
