title: "A static librdkafka member of the consumer protocol restarts"
duration: 14s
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
      group.instance.id: "${name}"
    app: {client: librdkafka}
    consumers: [{name: a}]
timeline:
  - {at: 3.4s, do: add, group: billing, consumer: b}
  - {at: 8.4s, do: restart, consumer: b, after: 2s}
