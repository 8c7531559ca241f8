title: The server-side range assignor, over two topics
duration: 20s
cluster:
  brokers: 1
  config:
    group.consumer.min.session.timeout.ms: 9000
    group.consumer.session.timeout.ms: 9000
    group.consumer.min.heartbeat.interval.ms: 3000
    group.consumer.heartbeat.interval.ms: 3000
topics:
  - {name: orders, partitions: 4, records: 5}
  - {name: refunds, partitions: 2, records: 5}
groups:
  - id: billing
    subscribe: [orders, refunds]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      group.protocol: consumer
      group.instance.id: "${name}"
      group.remote.assignor: range
    consumers:
      - {name: b}
      - {name: c, start: 4s}
      - {name: a, start: 11s}
