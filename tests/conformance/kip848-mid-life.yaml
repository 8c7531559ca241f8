title: A member that begins as the owner of everything gets company
duration: 12s
cluster:
  brokers: 1
  config:
    group.consumer.min.session.timeout.ms: 6000
    group.consumer.session.timeout.ms: 7300
    group.consumer.min.heartbeat.interval.ms: 1000
    group.consumer.heartbeat.interval.ms: 2000
topics:
  - {name: orders, partitions: 4, records: 5}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      group.protocol: consumer
    committed: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5}
    consumers:
      - {name: a, assignment: [orders-0, orders-1, orders-2, orders-3]}
      - {name: b, start: 2.5s}
