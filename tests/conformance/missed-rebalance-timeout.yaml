title: A dynamic member whose JoinGroup never arrives is removed at the rebalance timeout
duration: 25s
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
      session.timeout.ms: 15000
      heartbeat.interval.ms: 1000
      max.poll.interval.ms: 4000
      request.timeout.ms: 5000
    consumers:
      - {name: a}
      - {name: b, start: 1s}
      - {name: c, start: 8.4s}
timeline:
  - {at: 8s, do: drop-message, consumer: b, request: JoinGroup}
