title: A cooperative member loses its partitions after a hang, and in a close() mid-join
duration: 27s
cluster: {brokers: 1}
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
      max.poll.interval.ms: 4000
    consumers:
      - {name: a}
      - {name: b, start: 1s}
timeline:
  - {at: 7.55s, do: hang, consumer: b}
  - {at: 13.6s, do: resume, consumer: b}
  - {at: 17.6s, do: hang, consumer: b}
  - {at: 17.65s, do: add, group: billing, consumer: c}
  - {at: 19.1s, do: stop, consumer: a}
  - {at: 20.1s, do: resume, consumer: b}
