title: With auto.offset.reset=none, a commit that retention has passed is fatal
duration: 12s
cluster:
  brokers: 1
  config:
    log.retention.check.interval.ms: 500
topics:
  - {name: orders, partitions: 1, config: {retention.ms: 2000, segment.ms: 1000}}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: none
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    committed: {orders-0: 0}
    consumers:
      - {name: a, start: 5s}
timeline:
  - {at: 0.5s, do: produce, topic: orders, count: 10}
