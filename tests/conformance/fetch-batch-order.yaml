title: The application goes through a batch in hash order, which decides what a kill repeats
duration: 9s
cluster:
  brokers: 1
topics:
  - {name: orders, partitions: 4, records: 50}
  - {name: events, partitions: 2, records: 50}
groups:
  - id: billing
    subscribe: [orders, events]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    app: {processing: 25ms}
    consumers:
      - {name: a}
timeline:
  - {at: 7.5s, do: kill, consumer: a}
