title: A new group on auto.offset.reset=latest skips what was written before it
duration: 16s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 4, records: [10, 20, 30, 40]}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: latest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    committed: {orders-1: 5}
    consumers:
      - {name: a}
      - {name: b, start: 1s}
timeline:
  - {at: 8.55s, do: produce, topic: orders, count: 12}
