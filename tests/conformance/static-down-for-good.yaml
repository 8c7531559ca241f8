title: A newcomer waits for a static member that is down, until its session ends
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
      session.timeout.ms: 12500
      heartbeat.interval.ms: 1000
      group.instance.id: "${name}"
    consumers:
      - {name: a}
      - {name: b, start: 1s}
timeline:
  - {at: 8.55s, do: stop, consumer: b}
  - {at: 10.55s, do: add, group: billing, consumer: c}
  - {at: 19.05s, do: set-rate, producer: shop, rate: 0}
