title: The only broker dies and comes back, and the group goes on
duration: 30s
cluster:
  brokers: 1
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
      session.timeout.ms: 20000
      heartbeat.interval.ms: 5000
    app: {commit: sync}
    consumers:
      - {name: a}
timeline:
  - {at: 5s, do: kill-broker, broker: 1}
  - {at: 9s, do: start-broker, broker: 1}
  - {at: 21s, do: produce, topic: orders, count: 12}
