title: A broker that returns takes its group back
duration: 38s
cluster:
  brokers: 3
  config:
    broker.session.timeout.ms: 3000
    offsets.topic.num.partitions: 3
    leader.imbalance.check.interval.seconds: 5
topics:
  - {name: orders, partitions: 6, records: 5}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 2000
    consumers:
      - {name: a}
timeline:
  - {at: 5.55s, do: kill-broker, broker: 2}
  - {at: 11.55s, do: start-broker, broker: 2}
