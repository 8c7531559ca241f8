title: "Cooperative librdkafka members hand over only what moves"
duration: 18s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 4}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      partition.assignment.strategy: cooperative-sticky
    app: {client: librdkafka}
    consumers: [{name: a}]
timeline:
  - {at: 5.5s, do: produce, topic: orders, partition: 0, count: 5}
  - {at: 5.5s, do: produce, topic: orders, partition: 3, count: 5}
  - {at: 6.4s, do: add, group: billing, consumer: b}
  - {at: 12.4s, do: stop, consumer: b}
