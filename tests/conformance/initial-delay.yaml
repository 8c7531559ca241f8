title: Two consumers a second apart share one rebalance, which ends at 6 s
duration: 14s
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
    consumers:
      - {name: a}
      - {name: b, start: 1s}
timeline:
  - {at: 8.05s, do: set-rate, producer: shop, rate: 0}
