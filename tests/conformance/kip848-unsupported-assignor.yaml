title: A member that asks for an assignor that the brokers lack fails
duration: 7s
cluster:
  brokers: 1
  config:
    group.consumer.min.session.timeout.ms: 6000
    group.consumer.session.timeout.ms: 7300
    group.consumer.min.heartbeat.interval.ms: 1000
    group.consumer.heartbeat.interval.ms: 2000
    group.consumer.assignors: uniform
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
      - {name: b, start: 2.5s, config: {group.remote.assignor: range}}
