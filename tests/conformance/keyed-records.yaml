title: Keys go to their partitions by murmur2
duration: 14s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 6}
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
  - {at: 7.55s, do: produce, topic: orders, key: alice, count: 1}
  - {at: 7.65s, do: produce, topic: orders, key: bob, count: 2}
  - {at: 7.75s, do: produce, topic: orders, key: carol, count: 4}
  - {at: 7.85s, do: produce, topic: orders, key: customer-42, count: 8}
  - {at: 7.95s, do: produce, topic: orders, key: 서울, count: 16}
