title: Session timeouts outside the broker's bounds are refused
duration: 14s
cluster: {brokers: 1, config: {group.max.session.timeout.ms: 60000}}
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
  - {at: 4.55s, do: add, group: billing, consumer: b, config: {session.timeout.ms: 5000}}
  - {at: 5.55s, do: add, group: billing, consumer: c, config: {session.timeout.ms: 70000}}
  - {at: 6.05s, do: set-rate, producer: shop, rate: 0}
