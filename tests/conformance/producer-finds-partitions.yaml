title: A running producer uses added partitions from its next metadata refresh on
duration: 17s
cluster:
  brokers: 1
topics:
  - {name: orders, partitions: 2, records: 0}
producers:
  - {name: shop, topic: orders, rate: 1, metadata-max-age: 6.5s}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      metadata.max.age.ms: 4000
    app: {commit: sync}
    consumers:
      - {name: a}
timeline:
  - {at: 2.2s, do: add-partitions, topic: orders, total: 4}
  - {at: 10.2s, do: set-rate, producer: shop, rate: 0}
