title: "A rebalance waits for one record only, and the queue is dropped"
duration: 18s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 2}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      auto.commit.interval.ms: 60000
    app: {client: librdkafka, processing: 700ms}
    consumers: [{name: a}]
timeline:
  - {at: 4.5s, do: produce, topic: orders, partition: 1, count: 14}
  - {at: 6.4s, do: add, group: billing, consumer: b}
