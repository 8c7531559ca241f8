title: Switching static membership on rebalances; switching it off leaves a ghost
duration: 34s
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
timeline:
  - {at: 8s, do: set, consumer: b, config: {group.instance.id: b}}
  - {at: 8.55s, do: restart, consumer: b, after: 2s}
  - {at: 13.55s, do: restart, consumer: b, after: 1s}
  - {at: 17s, do: set, consumer: b, config: {group.instance.id: null}}
  - {at: 18.25s, do: restart, consumer: b, after: 1.3s}
  - {at: 26.05s, do: set-rate, producer: shop, rate: 0}
