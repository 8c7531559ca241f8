title: A commit that waits five seconds for a dead replica is tried again
duration: 24s
cluster:
  brokers: 3
  config:
    broker.session.timeout.ms: 8000
    offsets.topic.num.partitions: 3
topics:
  - {name: orders, partitions: 1, records: 150}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 20000
      heartbeat.interval.ms: 1000
      max.poll.records: 10
    app: {processing: 50ms, commit: sync}
    consumers:
      - {name: a}
timeline:
  - {at: 5.55s, do: kill-broker, broker: 3}
