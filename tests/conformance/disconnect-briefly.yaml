title: A cut shorter than the session costs no rebalance
duration: 20s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 6}
producers:
  - {name: shop, topic: orders, rate: 30}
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
  - {at: 8.55s, do: disconnect, consumer: b}
  - {at: 11.55s, do: reconnect, consumer: b}
  - {at: 13.05s, do: set-rate, producer: shop, rate: 0}
