title: "A batch outlasts max.poll.interval.ms: its commit fails and it is replayed"
duration: 30s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 2, records: 5}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      max.poll.interval.ms: 8000
    app: {commit: sync}
    consumers:
      - {name: a, app: {processing: 120ms}}
      - {name: b, start: 1s}
timeline:
  - {at: 8.55s, do: produce, topic: orders, partition: 0, count: 100}
