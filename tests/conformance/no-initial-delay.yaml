title: Without the initial delay, every newcomer costs a generation
duration: 16s
cluster: {brokers: 1, config: {group.initial.rebalance.delay.ms: 0}}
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
    consumers:
      - {name: a}
      - {name: b, start: 1.55s}
      - {name: c, start: 3.55s}
timeline:
  - {at: 8.05s, do: set-rate, producer: shop, rate: 0}
