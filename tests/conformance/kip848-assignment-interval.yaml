title: Members that join within the assignment interval wait for one target
duration: 14s
cluster:
  brokers: 1
  config:
    group.consumer.min.session.timeout.ms: 9000
    group.consumer.session.timeout.ms: 9000
    group.consumer.min.heartbeat.interval.ms: 3000
    group.consumer.heartbeat.interval.ms: 3000
    group.consumer.assignment.interval.ms: 3500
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
      - {name: b, start: 1s}
      - {name: c, start: 2s}
