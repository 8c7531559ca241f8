title: "librdkafka deals partitions in turn"
duration: 12s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 5, records: 3}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      partition.assignment.strategy: roundrobin
    app: {client: librdkafka}
    consumers: [{name: a}, {name: b, start: 500ms}, {name: c, start: 1s}]
