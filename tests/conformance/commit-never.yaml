title: Without commits, a rebalance replays everything
duration: 18s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 6}
producers:
  - {name: shop, topic: orders, rate: 20}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    app: {commit: never}
    consumers:
      - {name: a}
      - {name: b, start: 1s}
timeline:
  - {at: 8.05s, do: set-rate, producer: shop, rate: 0}
  - {at: 9.55s, do: add, group: billing, consumer: c}
