title: Cooperative-sticky balances members whose subscriptions differ
duration: 21s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 4, records: 3}
  - {name: refunds, partitions: 5, records: 3}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      partition.assignment.strategy: cooperative-sticky
    consumers:
      - {name: a, subscribe: [orders, refunds]}
      - {name: b, start: 1s}
timeline:
  - {at: 8.55s, do: add, group: billing, consumer: c, subscribe: [refunds]}
  - {at: 12.6s, do: add, group: billing, consumer: d, subscribe: [orders, refunds]}
