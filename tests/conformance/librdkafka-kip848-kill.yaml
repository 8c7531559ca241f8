title: "A librdkafka member of the consumer protocol is killed"
duration: 22s
cluster:
  brokers: 1
  config:
    group.consumer.min.heartbeat.interval.ms: 1000
    group.consumer.heartbeat.interval.ms: 1000
    group.consumer.min.session.timeout.ms: 6500
    group.consumer.session.timeout.ms: 6500
topics:
  - {name: orders, partitions: 2, records: 5}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      group.protocol: consumer
      auto.commit.interval.ms: 60000
    app: {client: librdkafka}
    consumers: [{name: a}]
timeline:
  - {at: 3.4s, do: add, group: billing, consumer: b}
  - {at: 7.5s, do: produce, topic: orders, partition: 0, count: 5}
  - {at: 7.5s, do: produce, topic: orders, partition: 1, count: 5}
  - {at: 9.4s, do: kill, consumer: b}
