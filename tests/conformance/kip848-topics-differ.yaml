title: The uniform assignor balances members whose subscriptions differ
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
  - {name: refunds, partitions: 4, records: 5}
groups:
  - id: billing
    subscribe: [orders, refunds]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      group.protocol: consumer
    consumers:
      - {name: a}
      - {name: b, start: 4s, subscribe: [refunds]}
      - {name: c, start: 11s}
