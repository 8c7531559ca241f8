title: "A kill repeats what librdkafka processed since its last commit"
duration: 22s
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
    app: {client: librdkafka, processing: 100ms}
    consumers: [{name: a}]
timeline:
  - {at: 4.55s, do: produce, topic: orders, partition: 0, count: 40}
  - {at: 7.5s, do: kill, consumer: a}
  - {at: 8s, do: start, consumer: a}
