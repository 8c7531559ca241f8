title: "A static librdkafka leader restarts"
duration: 16s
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
      group.instance.id: "${name}"
    app: {client: librdkafka}
    consumers: [{name: a}, {name: b, start: 500ms}]
timeline:
  - {at: 7.5s, do: produce, topic: orders, partition: 0, count: 5}
  - {at: 8.4s, do: restart, consumer: a, after: 2s}
  - {at: 9.5s, do: produce, topic: orders, partition: 0, count: 5}
