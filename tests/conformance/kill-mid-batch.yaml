title: "Killed at record 400 of 500 under auto-commit: the whole batch is replayed"
duration: 27s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 1, records: 500}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    app: {processing: 21ms}
    committed: {orders-0: 0}
    consumers:
      - {name: a}
timeline:
  - {at: 11.5s, do: kill, consumer: a}
  - {at: 12s, do: set, consumer: a, app: {processing: 2ms}}
  - {at: 12.55s, do: start, consumer: a}
