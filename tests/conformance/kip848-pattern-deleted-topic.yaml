title: A topic that the coordinator has matched is deleted
duration: 18s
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
  - {name: orders-us, partitions: 2, records: 5}
groups:
  - id: billing
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      group.protocol: consumer
    app: {subscribe-pattern: "orders-.*", pattern-matched-by: broker, commit: sync}
    consumers:
      - {name: a}
timeline:
  - {at: 7s, do: delete-topic, topic: orders-us}
