title: A rolling restart of three eager members costs six generations
duration: 26s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 6, records: 5}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    consumers:
      - {name: a}
      - {name: b, start: 500ms}
      - {name: c, start: 1s}
timeline:
  - {at: 7.4s, do: rolling-restart, group: billing, every: 6s, after: 2800ms}
