title: A member that hangs just under an interval after its assignment arrived has not committed yet
duration: 22s
cluster:
  brokers: 1
  config:
    group.consumer.min.session.timeout.ms: 6000
    group.consumer.session.timeout.ms: 7300
    group.consumer.min.heartbeat.interval.ms: 1000
    group.consumer.heartbeat.interval.ms: 2000
topics:
  - {name: orders, partitions: 2, records: 0}
producers:
  - {name: shop, topic: orders, rate: 10}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      group.protocol: consumer
      max.poll.interval.ms: 4000
    consumers:
      - {name: a}
timeline:
  - {at: 5.1s, do: hang, consumer: a}
  - {at: 6s, do: set-rate, producer: shop, rate: 0}
  - {at: 12s, do: resume, consumer: a}
