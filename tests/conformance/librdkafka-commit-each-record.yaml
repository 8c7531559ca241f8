title: "librdkafka commits after each record, and a kill repeats nothing"
duration: 20s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 1}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    app: {client: librdkafka, commit: sync, processing: 400ms}
    consumers: [{name: a}]
timeline:
  - {at: 4.5s, do: produce, topic: orders, partition: 0, count: 8}
  - {at: 6.3s, do: kill, consumer: a}
  - {at: 7s, do: start, consumer: a}
