title: Auto-commit runs ahead of the workers, so a kill loses their queue
duration: 21s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 1, records: 400}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    app: {processing: 100ms, workers: 4}
    consumers:
      - {name: a}
timeline:
  - {at: 9.55s, do: kill, consumer: a}
  - {at: 10.5s, do: start, consumer: a}
