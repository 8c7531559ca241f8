title: A late JoinGroup answer to the leader holds up the whole group
duration: 17s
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
    consumers:
      - {name: a}
      - {name: b, start: 1s}
      - {name: c, start: 8.4s}
timeline:
  - {at: 8s, do: delay-message, consumer: a, response: JoinGroup, by: 3s}
