title: "librdkafka commits on a timer, even in the middle of a record"
duration: 14s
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
      auto.commit.interval.ms: 2000
    app: {client: librdkafka, processing: 3s}
    consumers: [{name: a}]
timeline:
  - {at: 4.5s, do: produce, topic: orders, partition: 0, count: 2}
