title: Until a dead broker is fenced, no partition shows new records
duration: 19s
cluster:
  brokers: 3
  config:
    broker.session.timeout.ms: 6000
    offsets.topic.num.partitions: 3
topics:
  - {name: orders, partitions: 3, records: 0}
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
    app: {commit: never}
    consumers:
      - {name: a}
timeline:
  - {at: 5.55s, do: kill-broker, broker: 3}
  - {at: 9s, do: kill, consumer: a}
  - {at: 10s, do: set-rate, producer: shop, rate: 0}
