title: Range over two small topics leaves two of four consumers idle
duration: 14s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 2}
  - {name: refunds, partitions: 2, records: 10}
producers:
  - {name: shop, topic: orders, rate: 20}
groups:
  - id: billing
    subscribe: [orders, refunds]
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
timeline:
  - {at: 8.05s, do: set-rate, producer: shop, rate: 0}
