title: Retention deletes records that a stopped group has not read
duration: 25s
cluster:
  brokers: 1
  config:
    log.retention.check.interval.ms: 500
topics:
  - {name: orders, partitions: 1, config: {retention.ms: 8000, segment.ms: 1000}}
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
timeline:
  - {at: 4s, do: produce, topic: orders, count: 10}
  - {at: 5.5s, do: stop, consumer: a}
  - {at: 6.5s, do: produce, topic: orders, count: 20}
  - {at: 16s, do: start, consumer: a}
  - {at: 20s, do: produce, topic: orders, count: 5}
  - {at: 21.5s, do: stop, consumer: a}
