title: A static member that misses the rebalance is given partitions, then removed
duration: 34s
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
      session.timeout.ms: 30000
      heartbeat.interval.ms: 1000
      group.instance.id: "${name}"
      max.poll.interval.ms: 6500
    consumers:
      - {name: a}
      - {name: b, start: 1s}
timeline:
  - {at: 8.05s, do: set-rate, producer: shop, rate: 0}
  - {at: 8.55s, do: kill, consumer: b}
  - {at: 10.55s, do: add, group: billing, consumer: c}
