title: "A frozen librdkafka process is removed, and finds that out when it thaws"
duration: 22s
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
    app: {client: librdkafka}
    consumers: [{name: a}, {name: b, start: 500ms}]
timeline:
  - {at: 7.4s, do: freeze, consumer: b, for: 10s}
