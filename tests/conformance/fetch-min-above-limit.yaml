title: A fetch.min.bytes above the limit of the partition always waits for fetch.max.wait.ms
duration: 16s
cluster:
  brokers: 1
topics:
  - {name: orders, partitions: 1, records: 600}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      fetch.min.bytes: 30000
      max.partition.fetch.bytes: 20000
      fetch.max.wait.ms: 4000
    app: {processing: 1ms, commit: sync}
    consumers:
      - {name: a}
timeline:
  - {at: 14.5s, do: kill, consumer: a}
