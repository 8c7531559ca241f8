title: fetch.min.bytes counts the headers of record batches too
duration: 13s
cluster:
  brokers: 1
topics:
  - {name: orders, partitions: 1, records: 0}
producers:
  - {name: shop, topic: orders, rate: 10}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      fetch.min.bytes: 5000
      fetch.max.wait.ms: 8000
    app: {commit: sync}
    consumers:
      - {name: a}
timeline:
  - {at: 10.55s, do: set-rate, producer: shop, rate: 0}
