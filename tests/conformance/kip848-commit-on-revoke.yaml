title: Under KIP-848 too, a commit in the revoked callback makes a clean handover
duration: 16s
cluster:
  brokers: 1
  config:
    group.consumer.min.session.timeout.ms: 6000
    group.consumer.session.timeout.ms: 6000
    group.consumer.min.heartbeat.interval.ms: 2000
    group.consumer.heartbeat.interval.ms: 2000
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
      group.protocol: consumer
    app: {commit: never, commit-on-revoke: true}
    consumers:
      - {name: a}
      - {name: b, start: 3s}
timeline:
  - {at: 10.65s, do: stop, consumer: a}
  - {at: 14.05s, do: set-rate, producer: shop, rate: 0}
