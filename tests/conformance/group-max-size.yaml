title: A full group refuses one more
duration: 16s
cluster: {brokers: 1, config: {group.max.size: 2}}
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
      - {name: b, start: 1s}
timeline:
  - {at: 8.55s, do: add, group: billing, consumer: c}
  - {at: 9.05s, do: set-rate, producer: shop, rate: 0}
