title: "A record that keeps failing goes to the dead-letter topic"
duration: 12s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 2}
  - {name: orders-dlt, partitions: 2}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    app: {client: spring, processing: 50ms, ack-mode: record, retries: 2, back-off: 1s, dead-letter: true}
    consumers: [{name: a}]
timeline:
  - {at: 0s, do: poison, topic: orders, partition: 1, offset: 3}
  - {at: 4.55s, do: produce, topic: orders, partition: 1, count: 8}
