title: A member with a backlog takes one batch between each step of its rejoin
duration: 26s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 6}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      partition.assignment.strategy: cooperative-sticky
      max.poll.records: 10
    app: {processing: 130ms}
    consumers:
      - {name: a}
      - {name: b, start: 1s}
timeline:
  - {at: 7.55s, do: produce, topic: orders, partition: 0, count: 70}
  - {at: 8.4s, do: add, group: billing, consumer: c}
