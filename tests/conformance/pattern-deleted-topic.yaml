title: A topic that matches the pattern is deleted
duration: 18s
cluster:
  brokers: 1
  config:
    group.initial.rebalance.delay.ms: 1000
topics:
  - {name: orders-eu, partitions: 2, records: 5}
  - {name: orders-us, partitions: 2, records: 5}
groups:
  - id: billing
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
    app: {subscribe-pattern: "orders-.*", commit: sync}
    consumers:
      - {name: a}
timeline:
  - {at: 7s, do: delete-topic, topic: orders-us}
