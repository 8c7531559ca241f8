title: A commit in the revoked callback is enough for a clean handover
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
    app: {commit: never, commit-on-revoke: true}
    consumers:
      - {name: a}
      - {name: b, start: 1s}
timeline:
  - {at: 9.55s, do: add, group: billing, consumer: c}
  - {at: 12.05s, do: set-rate, producer: shop, rate: 0}
  - {at: 14.55s, do: stop, consumer: b}
