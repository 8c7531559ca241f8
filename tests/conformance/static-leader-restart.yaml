title: "A static leader restarts: it leads again and skips the assignment"
duration: 24s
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
    consumers:
      - {name: a}
      - {name: b, start: 1s}
timeline:
  - {at: 8.55s, do: restart, consumer: a, after: 2s}
  - {at: 14.25s, do: add, group: billing, consumer: c}
  - {at: 17.05s, do: set-rate, producer: shop, rate: 0}
