title: Without client ids, the random part of the member id decides who gets what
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
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    consumers:
      - {name: a}
      - {name: b, start: 1s}
      - {name: c, start: 1.5s}
timeline:
  - {at: 8.55s, do: restart, consumer: b, after: 3s}
  - {at: 14.05s, do: set-rate, producer: shop, rate: 0}
