title: A third member joins and the first closes; only what has to move is revoked
duration: 27s
cluster:
  brokers: 1
  config:
    group.consumer.min.session.timeout.ms: 9000
    group.consumer.session.timeout.ms: 9000
    group.consumer.min.heartbeat.interval.ms: 3000
    group.consumer.heartbeat.interval.ms: 3000
topics:
  - {name: orders, partitions: 6, records: 5}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      group.protocol: consumer
    consumers:
      - {name: a}
      - {name: b, start: 4s}
      - {name: c, start: 11s}
timeline:
  - {at: 18.6s, do: stop, consumer: a}
