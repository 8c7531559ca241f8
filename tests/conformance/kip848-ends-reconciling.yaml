title: The run ends with a hung owner that has yet to revoke
duration: 9s
cluster:
  brokers: 1
  config:
    group.consumer.min.session.timeout.ms: 6000
    group.consumer.session.timeout.ms: 6000
    group.consumer.min.heartbeat.interval.ms: 2000
    group.consumer.heartbeat.interval.ms: 2000
topics:
  - {name: orders, partitions: 6, records: 5}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      group.protocol: consumer
    app: {commit: sync}
    consumers:
      - {name: a}
      - {name: b, start: 3s}
timeline:
  - {at: 1.5s, do: hang, consumer: a}
