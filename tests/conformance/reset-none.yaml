title: With auto.offset.reset=none, a partition without a commit is fatal
duration: 26s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 2, records: 20}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: none
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    committed: {orders-0: 5}
    consumers:
      - {name: a}
      - {name: b, start: 1s}
