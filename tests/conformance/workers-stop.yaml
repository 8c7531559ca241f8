title: A stop waits for the workers to drain their queue
duration: 14s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 1, records: 240}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    app: {processing: 100ms, workers: 4, commit: sync}
    consumers:
      - {name: a}
timeline:
  - {at: 5.5s, do: stop, consumer: a}
