title: A new coordinator has forgotten the unfinished rebalance
duration: 27s
cluster:
  brokers: 3
  config:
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
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    consumers:
      - {name: a}
      - {name: b, start: 1s}
timeline:
  - {at: 7.55s, do: hang, consumer: b}
  - {at: 8.5s, do: add, group: billing, consumer: c}
  - {at: 10.55s, do: kill-broker, broker: 2}
  - {at: 17.55s, do: resume, consumer: b}
