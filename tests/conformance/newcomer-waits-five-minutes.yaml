title: A newcomer that has waited five minutes for a hung member is removed, and joins again
duration: 318s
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
      max.poll.interval.ms: 400000
    consumers:
      - {name: a}
      - {name: b, start: 6.4s}
timeline:
  - {at: 5.5s, do: hang, consumer: a}
  - {at: 312s, do: resume, consumer: a}
