title: An empty group is forgotten after the offset retention, and starts again
duration: 78s
cluster:
  brokers: 1
  config:
    offsets.retention.minutes: 1
    offsets.retention.check.interval.ms: 500
topics:
  - {name: orders, partitions: 2, records: 5}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: latest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    consumers:
      - {name: a}
timeline:
  - {at: 5.5s, do: stop, consumer: a}
  - {at: 6.5s, do: produce, topic: orders, count: 12}
  - {at: 68s, do: start, consumer: a}
