title: A group that begins Stable, with given owners, loses one
duration: 14s
cluster:
  brokers: 1
topics:
  - {name: orders, partitions: 3, records: 5}
producers:
  - {name: shop, topic: orders, rate: 10}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    committed: {orders-0: 5, orders-1: 5, orders-2: 5}
    consumers:
      - {name: a, assignment: [orders-0, orders-1]}
      - {name: b, assignment: [orders-2]}
timeline:
  - {at: 3.3s, do: stop, consumer: b}
  - {at: 6s, do: set-rate, producer: shop, rate: 0}
