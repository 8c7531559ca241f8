title: Range sorts pod-10 before pod-2, and both before a dynamic member
duration: 14s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 3}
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
      - {name: b, start: 1s, config: {group.instance.id: pod-2}}
      - {name: c, start: 1.5s, config: {group.instance.id: pod-10}}
timeline:
  - {at: 8.05s, do: set-rate, producer: shop, rate: 0}
