title: Records without keys change partition after batch.size bytes, batch headers included
duration: 16s
cluster:
  brokers: 1
topics:
  - {name: orders, partitions: 60, records: 0}
producers:
  - {name: shop, topic: orders, rate: 10, keys: none}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    app: {commit: sync}
    consumers:
      - {name: a}
timeline:
  - {at: 12.05s, do: set-rate, producer: shop, rate: 0}
