title: A stop lets the batch finish, and close() commits it
duration: 18s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 1, records: 800}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    app: {processing: 20ms}
    consumers:
      - {name: a}
timeline:
  - {at: 6.55s, do: stop, consumer: a}
