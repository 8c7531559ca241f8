title: A commit after each batch, through a join and a stop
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
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    app: {commit: sync}
    consumers:
      - {name: a}
      - {name: b, start: 1s}
timeline:
  - {at: 9.55s, do: add, group: billing, consumer: c}
  - {at: 13.55s, do: stop, consumer: a}
  - {at: 17.05s, do: set-rate, producer: shop, rate: 0}
