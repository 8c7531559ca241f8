title: "A kill loses the record whose offset was stored and committed"
duration: 21s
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
      auto.commit.interval.ms: 1000
    app: {client: librdkafka, processing: 2s}
    consumers: [{name: a}]
timeline:
  - {at: 4.5s, do: produce, topic: orders, partition: 0, count: 3}
  - {at: 7.8s, do: kill, consumer: a}
  - {at: 8.2s, do: start, consumer: a}
