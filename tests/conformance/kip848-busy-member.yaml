title: A member with a backlog takes a batch between the steps of its reconciliation
duration: 21s
cluster:
  brokers: 1
  config:
    group.consumer.min.session.timeout.ms: 6000
    group.consumer.session.timeout.ms: 6000
    group.consumer.min.heartbeat.interval.ms: 2000
    group.consumer.heartbeat.interval.ms: 2000
topics:
  - {name: orders, partitions: 2}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      group.protocol: consumer
      max.poll.records: 10
      auto.commit.interval.ms: 9000
    app: {processing: 120ms}
    consumers:
      - {name: a}
      - {name: b, start: 3s}
timeline:
  - {at: 1.2s, do: produce, topic: orders, count: 100, partition: 0}
