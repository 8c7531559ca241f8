title: A cooperative member whose SyncGroup is lost is removed, and loses what it held
duration: 28s
cluster:
  brokers: 1
topics:
  - {name: orders, partitions: 6, records: 5}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      partition.assignment.strategy: cooperative-sticky
      request.timeout.ms: 12000
    consumers:
      - {name: a}
      - {name: b, start: 1s}
      - {name: c, start: 8.4s}
timeline:
  - {at: 8s, do: drop-message, consumer: b, request: SyncGroup}
