title: A cooperative join takes two generations, and a departure one
duration: 21s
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
      partition.assignment.strategy: cooperative-sticky
    consumers:
      - {name: a}
      - {name: b, start: 1s}
timeline:
  - {at: 8.55s, do: add, group: billing, consumer: c}
  - {at: 12.05s, do: set-rate, producer: shop, rate: 0}
  - {at: 13.6s, do: stop, consumer: b}
