title: A classic member finds a new topic that matches its pattern when it refreshes its metadata
duration: 19s
cluster:
  brokers: 1
  config:
    group.initial.rebalance.delay.ms: 1000
topics:
  - {name: orders-eu, partitions: 2, records: 5}
  - {name: payments, partitions: 1, records: 5}
groups:
  - id: billing
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      metadata.max.age.ms: 4000
    app: {subscribe-pattern: "orders-.*"}
    consumers:
      - {name: a}
      - {name: b, start: 0.4s, config: {metadata.max.age.ms: 60000}}
timeline:
  - {at: 5.2s, do: add-topic, name: orders-us, partitions: 2}
  - {at: 5.8s, do: produce, topic: orders-us, count: 4}
