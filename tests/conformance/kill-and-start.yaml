title: A killed consumer comes back while its old member is still in the group
duration: 28s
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
  - {at: 13.55s, do: kill, consumer: b}
  - {at: 15.55s, do: start, consumer: b}
  - {at: 21.05s, do: set-rate, producer: shop, rate: 0}
