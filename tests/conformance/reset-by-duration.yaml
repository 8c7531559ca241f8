title: by_duration starts at the first record that is young enough
duration: 14s
cluster:
  brokers: 1
topics:
  - {name: orders, partitions: 2, records: 0}
producers:
  - {name: shop, topic: orders, rate: 1}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: by_duration:PT4S
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    app: {commit: sync}
    consumers:
      - {name: a, start: 5.3s}
timeline:
  - {at: 10.2s, do: set-rate, producer: shop, rate: 0}
