title: A producer loses nothing in a failover, and its records arrive after it
duration: 22s
cluster:
  brokers: 3
  config:
    broker.session.timeout.ms: 3000
    offsets.topic.num.partitions: 3
topics:
  - {name: orders, partitions: 6, records: 5}
producers:
  - {name: shop, topic: orders, rate: 10}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    app: {commit: sync}
    consumers:
      - {name: a}
      - {name: b, start: 1s}
timeline:
  - {at: 8.55s, do: kill-broker, broker: 2}
  - {at: 14s, do: set-rate, producer: shop, rate: 0}
