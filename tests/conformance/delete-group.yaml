title: Only an empty group can be deleted, and it then starts over
duration: 15s
cluster:
  brokers: 1
  config:
    group.initial.rebalance.delay.ms: 1000
topics:
  - {name: orders, partitions: 6, records: 5}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
    app: {commit: sync}
    consumers:
      - {name: a}
timeline:
  - {at: 3s, do: delete-group, group: billing}
  - {at: 4s, do: stop, consumer: a}
  - {at: 6s, do: delete-group, group: billing}
  - {at: 8s, do: start, consumer: a}
