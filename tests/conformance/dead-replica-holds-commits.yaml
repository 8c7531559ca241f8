title: Until a dead broker is fenced, a live coordinator answers no commit
duration: 20s
cluster:
  brokers: 3
  config:
    broker.session.timeout.ms: 4000
    offsets.topic.num.partitions: 3
topics:
  - {name: orders, partitions: 1, records: 150}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      max.poll.records: 10
    app: {processing: 50ms, commit: sync}
    consumers:
      - {name: a}
timeline:
  - {at: 5.55s, do: kill-broker, broker: 3}
