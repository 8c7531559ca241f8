title: "librdkafka commits nothing for a partition that it has not read"
duration: 14s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 2, records: 10}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      auto.offset.reset: latest
      auto.commit.interval.ms: 2000
    app: {client: librdkafka}
    consumers: [{name: a}]
timeline:
  - {at: 6.5s, do: produce, topic: orders, partition: 0, count: 5}
  - {at: 11s, do: stop, consumer: a}
