title: The limit of a whole fetch is spent on the partitions in the order of the session
duration: 14s
cluster:
  brokers: 1
topics:
  - {name: orders, partitions: 3, records: 600}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      fetch.max.bytes: 35000
      max.poll.records: 100
    app: {processing: 8ms, commit: sync}
    consumers:
      - {name: a}
timeline:
  - {at: 12.3s, do: kill, consumer: a}
