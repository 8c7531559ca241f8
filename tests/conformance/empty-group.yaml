title: Emptying a group costs a generation, so the next member gets generation 3
duration: 20s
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
    consumers:
      - {name: a}
timeline:
  - {at: 6.55s, do: stop, consumer: a}
  - {at: 8.55s, do: add, group: billing, consumer: b}
  - {at: 14.05s, do: set-rate, producer: shop, rate: 0}
