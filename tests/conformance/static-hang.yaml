title: A hung static member keeps its partitions for the poll interval plus a session
duration: 36s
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
      group.instance.id: "${name}"
      max.poll.interval.ms: 7000
    consumers:
      - {name: a}
      - {name: b, start: 1s}
timeline:
  - {at: 8.55s, do: hang, consumer: b}
  - {at: 26.55s, do: resume, consumer: b}
  - {at: 29.05s, do: set-rate, producer: shop, rate: 0}
