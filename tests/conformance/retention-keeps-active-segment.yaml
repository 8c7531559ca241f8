title: With only retention.ms set, a partition that is still written to keeps everything
duration: 14s
cluster:
  brokers: 1
  config:
    log.retention.check.interval.ms: 500
topics:
  - {name: orders, partitions: 1, records: 0, config: {retention.ms: 2000}}
producers:
  - {name: shop, topic: orders, rate: 2}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    app: {commit: never}
    consumers:
      - {name: a, start: 6s}
timeline:
  - {at: 13.2s, do: set-rate, producer: shop, rate: 0}
