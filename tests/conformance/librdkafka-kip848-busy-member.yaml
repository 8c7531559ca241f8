title: "Under the consumer protocol, a revocation waits for the record in hand"
duration: 14s
cluster:
  brokers: 1
  config:
    group.consumer.min.heartbeat.interval.ms: 1000
    group.consumer.heartbeat.interval.ms: 1000
    group.consumer.min.session.timeout.ms: 6500
    group.consumer.session.timeout.ms: 6500
topics:
  - {name: orders, partitions: 2}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      group.protocol: consumer
    app: {client: librdkafka, processing: 4s}
    consumers: [{name: a}]
timeline:
  - {at: 2.5s, do: produce, topic: orders, partition: 0, count: 1}
  - {at: 3.2s, do: add, group: billing, consumer: b}
