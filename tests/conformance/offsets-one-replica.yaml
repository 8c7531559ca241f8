title: With one replica of __consumer_offsets, the group has no coordinator until its broker is back
duration: 34s
cluster:
  brokers: 3
  config:
    broker.session.timeout.ms: 3000
    offsets.topic.num.partitions: 3
    group.initial.rebalance.delay.ms: 1000
    offsets.topic.replication.factor: 1
topics:
  - {name: orders, partitions: 6, records: 5}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      heartbeat.interval.ms: 2000
    consumers:
      - {name: a}
timeline:
  - {at: 5.55s, do: kill-broker, broker: 2}
  - {at: 11s, do: produce, topic: orders, count: 12}
  - {at: 15.55s, do: start-broker, broker: 2}
