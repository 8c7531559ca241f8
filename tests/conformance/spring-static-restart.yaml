title: "A static Spring member restarts without a rebalance"
duration: 16s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 4}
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
      group.instance.id: "${name}"
    app: {client: spring, processing: 10ms}
    consumers: [{name: a}, {name: b, start: 1s}]
timeline:
  - {at: 8.55s, do: restart, consumer: b, after: 2s}
  - {at: 13.05s, do: set-rate, producer: shop, rate: 0}
