title: A static member that a rebalance went on without hears ILLEGAL_GENERATION
duration: 21s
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
      group.instance.id: "${name}"
    consumers:
      - {name: a}
      - {name: b, start: 1s}
      - {name: c, start: 9.4s}
timeline:
  - {at: 8.3s, do: delay-message, consumer: b, request: Heartbeat, by: 6.5s}
