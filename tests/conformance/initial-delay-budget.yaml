title: Newcomers prolong the initial delay only up to the rebalance timeout
duration: 16s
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
      max.poll.interval.ms: 8000
    consumers:
      - {name: a}
      - {name: b, start: 1s}
      - {name: c, start: 4s}
      - {name: d, start: 6.5s}
timeline:
  - {at: 10.05s, do: set-rate, producer: shop, rate: 0}
