title: An exception ends the process without close(), and the batch is replayed
duration: 22s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 1, records: 40}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    app: {processing: 100ms, on-error: crash}
    consumers:
      - {name: a}
timeline:
  - {at: 5.05s, do: throw, consumer: a}
  - {at: 6.5s, do: start, consumer: a}
