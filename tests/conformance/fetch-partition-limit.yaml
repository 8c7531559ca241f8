title: Each partition gives as many whole batches as fit its limit
duration: 14s
cluster:
  brokers: 1
topics:
  - {name: orders, partitions: 3, records: 700}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      max.partition.fetch.bytes: 40000
      max.poll.records: 100
    app: {processing: 10ms, commit: sync}
    consumers:
      - {name: a}
timeline:
  - {at: 12.5s, do: kill, consumer: a}
