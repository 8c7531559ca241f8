title: One slow batch stalls the whole group, and its commit is still accepted
duration: 30s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 3, records: 5}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    app: {processing: 120ms, commit: sync}
    consumers:
      - {name: a}
      - {name: b, start: 1s}
timeline:
  - {at: 8.55s, do: produce, topic: orders, partition: 0, count: 100}
  - {at: 10.55s, do: add, group: billing, consumer: c}
  - {at: 12.55s, do: produce, topic: orders, partition: 2, count: 10}
