title: "A frozen process misses its heartbeats, and is removed"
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
    app: {commit: sync}
    consumers: [{name: a}, {name: b, start: 500ms}]
timeline:
  - {at: 7.4s, do: freeze, consumer: b, for: 10s}
