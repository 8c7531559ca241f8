title: Two groups read one topic from three brokers, each at its own pace
duration: 26s
cluster: {brokers: 3}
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
  - id: analytics
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      heartbeat.interval.ms: 1000
      partition.assignment.strategy: roundrobin
    app: {processing: 5ms, commit: sync}
    consumers:
      - {name: x}
timeline:
  - {at: 9.55s, do: kill, consumer: b}
  - {at: 11.55s, do: add, group: analytics, consumer: y}
  - {at: 18.05s, do: set-rate, producer: shop, rate: 0}
