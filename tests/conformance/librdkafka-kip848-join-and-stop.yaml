title: "librdkafka joins and leaves under the consumer protocol"
duration: 16s
cluster:
  brokers: 1
  config:
    group.consumer.min.heartbeat.interval.ms: 1000
    group.consumer.heartbeat.interval.ms: 1000
    group.consumer.min.session.timeout.ms: 6500
    group.consumer.session.timeout.ms: 6500
topics:
  - {name: orders, partitions: 4, records: 5}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      group.protocol: consumer
    app: {client: librdkafka}
    consumers: [{name: a}]
timeline:
  - {at: 4.4s, do: add, group: billing, consumer: b}
  - {at: 8.5s, do: produce, topic: orders, partition: 3, count: 5}
  - {at: 8.5s, do: produce, topic: orders, partition: 0, count: 5}
  - {at: 11.4s, do: stop, consumer: b}
