title: A static member that closes with LEAVE_GROUP is replaced at once
duration: 13s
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
      group.instance.id: "${name}"
    app: {on-close: leave-group}
    consumers:
      - {name: a}
      - {name: b, start: 0.4s}
timeline:
  - {at: 4s, do: stop, consumer: b}
