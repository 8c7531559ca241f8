title: "close() after an error commits past the record that threw"
duration: 9s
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
      auto.commit.interval.ms: 60000
    app: {client: librdkafka, on-error: close, processing: 100ms}
    consumers: [{name: a}]
timeline:
  - {at: 1s, do: poison, topic: orders, partition: 0, offset: 4}
  - {at: 4.5s, do: produce, topic: orders, partition: 0, count: 10}
