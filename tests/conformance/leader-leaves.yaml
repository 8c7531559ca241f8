title: The leader leaves three times; hash order picks each successor
duration: 28s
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
      - {name: b, start: 1s}
      - {name: c, start: 1.5s}
      - {name: d, start: 2s}
      - {name: e, start: 2.5s}
timeline:
  - {at: 8.55s, do: stop, consumer: a}
  - {at: 12.55s, do: stop, consumer: b}
  - {at: 16.55s, do: stop, consumer: c}
  - {at: 20.05s, do: set-rate, producer: shop, rate: 0}
