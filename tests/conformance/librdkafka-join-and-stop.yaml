title: "librdkafka commits what it has stored as it gives partitions up"
duration: 17s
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
    app: {client: librdkafka}
    consumers: [{name: a}]
timeline:
  - {at: 5.5s, do: produce, topic: orders, partition: 0, count: 10}
  - {at: 5.5s, do: produce, topic: orders, partition: 1, count: 10}
  - {at: 7.4s, do: add, group: billing, consumer: b}
  - {at: 10.5s, do: produce, topic: orders, partition: 0, count: 5}
  - {at: 10.5s, do: produce, topic: orders, partition: 1, count: 5}
  - {at: 12.4s, do: stop, consumer: b}
