title: Added partitions go unnoticed until the metadata refresh, and latest skips their records
duration: 22s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 2}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: latest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      metadata.max.age.ms: 11000
    consumers:
      - {name: a}
timeline:
  - {at: 5s, do: add-partitions, topic: orders, total: 4}
  - {at: 6.5s, do: produce, topic: orders, count: 20}
  - {at: 14s, do: produce, topic: orders, count: 20}
