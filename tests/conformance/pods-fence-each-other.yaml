title: Two supervised processes with one instance id fence each other in turn
duration: 20s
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
      group.instance.id: pod
    app: {restart-after: 4500ms}
    consumers:
      - {name: a}
      - {name: b, start: 5.5s}
