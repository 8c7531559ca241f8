title: "librdkafka and Java share a group"
duration: 16s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 4, records: 4}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    app: {client: librdkafka}
    consumers: [{name: a}, {name: b, start: 500ms, app: {client: java}}]
timeline:
  - {at: 11.4s, do: stop, consumer: a}
