title: A group's own session and heartbeat replace the broker's, and change without a restart
duration: 34s
cluster:
  brokers: 1
  config:
    group.consumer.min.session.timeout.ms: 4000
    group.consumer.min.heartbeat.interval.ms: 1000
topics:
  - {name: orders, partitions: 3}
producers:
  - {name: shop, topic: orders, rate: 30}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      group.protocol: consumer
      consumer.session.timeout.ms: 4000
      consumer.heartbeat.interval.ms: 1000
    app: {commit: sync}
    consumers:
      - {name: a}
      - {name: b, start: 2.3s}
      - {name: c, start: 5.8s}
timeline:
  - {at: 9.45s, do: kill, consumer: c}
  - {at: 16s, do: set, group: billing, config: {consumer.session.timeout.ms: 9000}}
  - {at: 18.95s, do: kill, consumer: b}
  - {at: 31.05s, do: set-rate, producer: shop, rate: 0}
