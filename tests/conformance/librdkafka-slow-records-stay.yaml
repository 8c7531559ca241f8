title: "Slow records do not add up to a poll timeout"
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
      max.poll.interval.ms: 6500
      auto.commit.interval.ms: 2000
    app: {client: librdkafka, processing: 1s}
    consumers: [{name: a}]
timeline:
  - {at: 4.5s, do: produce, topic: orders, partition: 0, count: 11}
