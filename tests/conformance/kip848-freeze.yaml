title: "A frozen member of the consumer protocol is removed, and joins again"
duration: 22s
cluster:
  brokers: 1
  config:
    group.consumer.min.heartbeat.interval.ms: 1000
    group.consumer.heartbeat.interval.ms: 1000
    group.consumer.min.session.timeout.ms: 6500
    group.consumer.session.timeout.ms: 6500
topics:
  - {name: orders, partitions: 2}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      group.protocol: consumer
    consumers: [{name: a}]
timeline:
  - {at: 2.4s, do: add, group: billing, consumer: b}
  - {at: 6.4s, do: freeze, consumer: b, for: 10s}
