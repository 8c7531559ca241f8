title: A consumer with no assignor in common is refused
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
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      partition.assignment.strategy: range
    consumers:
      - {name: a}
timeline:
  - {at: 5.55s, do: add, group: billing, consumer: b, config: {partition.assignment.strategy: roundrobin}}
  - {at: 6.05s, do: set-rate, producer: shop, rate: 0}
