title: The coordinator of a cooperative group dies before a newcomer has its share
duration: 24s
cluster:
  brokers: 3
  config:
    broker.session.timeout.ms: 3000
    offsets.topic.num.partitions: 3
topics:
  - {name: orders, partitions: 6, records: 5}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 2000
      partition.assignment.strategy: cooperative-sticky
    consumers:
      - {name: a}
      - {name: b, start: 1s}
      - {name: c, start: 8.3s}
timeline:
  - {at: 8.65s, do: kill-broker, broker: 2}
