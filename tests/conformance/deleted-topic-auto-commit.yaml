title: A subscribed topic is deleted under a member that commits automatically
duration: 24s
cluster:
  brokers: 1
  config:
    group.initial.rebalance.delay.ms: 1000
topics:
  - {name: orders-eu, partitions: 2, records: 5}
  - {name: orders-us, partitions: 2, records: 5}
groups:
  - id: billing
    subscribe: [orders-eu, orders-us]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      max.poll.interval.ms: 8000
    consumers:
      - {name: a}
timeline:
  - {at: 7s, do: delete-topic, topic: orders-us}
