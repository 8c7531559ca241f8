title: "The leader finds new partitions when it refreshes its metadata"
duration: 14s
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
      topic.metadata.refresh.interval.ms: 4000
    app: {client: librdkafka}
    consumers: [{name: a}]
timeline:
  - {at: 5s, do: add-partitions, topic: orders, total: 3}
