title: Three weighted keys fill at most three partitions
duration: 14s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 6}
producers:
  - {name: shop, topic: orders, rate: 30, keys: {hot: 6, warm: 3, cold: 2}}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    consumers:
      - {name: a}
timeline:
  - {at: 7.05s, do: set-rate, producer: shop, rate: 0}
