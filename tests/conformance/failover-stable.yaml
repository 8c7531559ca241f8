title: The coordinator of a Stable group dies, and there is no rebalance
duration: 24s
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
  - {at: 8.55s, do: kill-broker, broker: 2}
  - {at: 15s, do: produce, topic: orders, count: 30}
