title: "librdkafka commits in its revoke callback"
duration: 13s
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
    app: {client: librdkafka, commit: never, commit-on-revoke: true}
    consumers: [{name: a}]
timeline:
  - {at: 5s, do: produce, topic: orders, partition: 0, count: 10}
  - {at: 5s, do: produce, topic: orders, partition: 1, count: 10}
  - {at: 7.4s, do: add, group: billing, consumer: b}
