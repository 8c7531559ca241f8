title: Under KIP-848, a client that matches the pattern itself sends its new subscription
duration: 17s
cluster:
  brokers: 1
  config:
    group.initial.rebalance.delay.ms: 1000
    group.consumer.min.session.timeout.ms: 6000
    group.consumer.session.timeout.ms: 6000
    group.consumer.min.heartbeat.interval.ms: 2000
    group.consumer.heartbeat.interval.ms: 2000
topics:
  - {name: orders-eu, partitions: 2, records: 5}
  - {name: payments, partitions: 1, records: 5}
groups:
  - id: billing
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      group.protocol: consumer
      metadata.max.age.ms: 7000
    app: {subscribe-pattern: "orders-.*"}
    consumers:
      - {name: a}
timeline:
  - {at: 5.2s, do: add-topic, name: orders-us, partitions: 2}
  - {at: 5.8s, do: produce, topic: orders-us, count: 4}
