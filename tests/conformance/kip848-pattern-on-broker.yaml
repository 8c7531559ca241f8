title: The coordinator matches the pattern, and looks again at most every ten seconds
duration: 24s
cluster:
  brokers: 1
  config:
    group.initial.rebalance.delay.ms: 1000
    group.consumer.min.session.timeout.ms: 6000
    group.consumer.session.timeout.ms: 6000
    group.consumer.min.heartbeat.interval.ms: 2000
    group.consumer.heartbeat.interval.ms: 2200
topics:
  - {name: orders-eu, partitions: 2, records: 5}
  - {name: payments, partitions: 1, records: 5}
groups:
  - id: billing
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      group.protocol: consumer
    app: {subscribe-pattern: "orders-.*", pattern-matched-by: broker}
    consumers:
      - {name: a}
timeline:
  - {at: 5.2s, do: add-topic, name: orders-us, partitions: 2}
  - {at: 5.8s, do: produce, topic: orders-us, count: 4}
