title: A committed offset beyond the end of the log is reset
duration: 12s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 2, records: 20}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    committed: {orders-0: 5, orders-1: 90}
    consumers:
      - {name: a}
