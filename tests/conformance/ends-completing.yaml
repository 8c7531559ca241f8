title: The run ends with the group in CompletingRebalance
duration: 19s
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
      session.timeout.ms: 20000
      heartbeat.interval.ms: 1000
    consumers:
      - {name: a}
      - {name: b, start: 1s}
timeline:
  - {at: 9.05s, do: set-rate, producer: shop, rate: 0}
  - {at: 12.55s, do: hang, consumer: b}
  - {at: 13.55s, do: add, group: billing, consumer: c}
  - {at: 15.55s, do: kill, consumer: a}
  - {at: 17.55s, do: resume, consumer: b}
