title: "librdkafka and Java share a group under the consumer protocol"
duration: 14s
cluster:
  brokers: 1
  config:
    group.consumer.min.heartbeat.interval.ms: 1000
    group.consumer.heartbeat.interval.ms: 1000
    group.consumer.min.session.timeout.ms: 6500
    group.consumer.session.timeout.ms: 6500
topics:
  - {name: orders, partitions: 4, records: 4}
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
  - {at: 3.4s, do: add, group: billing, consumer: b, app: {client: java}}
  - {at: 9.4s, do: stop, consumer: a}
