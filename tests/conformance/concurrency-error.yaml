title: An error in one member closes the others in its process
duration: 24s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 3}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      group.instance.id: "${name}"
    app: {processing: 100ms, on-error: close}
    consumers:
      - {name: a}
      - {name: b, start: 1s, concurrency: 2}
timeline:
  - {at: 7.05s, do: poison, topic: orders, partition: 2, offset: 4}
  - {at: 7.55s, do: produce, topic: orders, count: 60}
