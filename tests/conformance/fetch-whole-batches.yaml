title: A fetch returns one whole record batch even over the limit, and the partitions take turns
duration: 12s
cluster:
  brokers: 1
topics:
  - {name: orders, partitions: 4, records: 400}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      max.partition.fetch.bytes: 1000
      max.poll.records: 50
    app: {processing: 10ms, commit: sync}
    consumers:
      - {name: a}
timeline:
  - {at: 10.25s, do: kill, consumer: a}
