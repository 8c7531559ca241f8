title: "A batch that outlasts the shutdown timeout is cut off, and repeated"
duration: 23s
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
    app: {client: spring, processing: 200ms, shutdown-timeout: 2s}
    consumers: [{name: a}, {name: b, start: 1s}]
timeline:
  - {at: 7.05s, do: produce, topic: orders, partition: 0, count: 20}
  - {at: 7.55s, do: stop, consumer: a}
