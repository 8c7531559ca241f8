title: "A batch listener polls through its back-off, and the whole batch becomes dead letters"
duration: 18s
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
      max.poll.interval.ms: 4000
    app: {client: spring, processing: 50ms, listener: batch, retries: 2, back-off: 5s, dead-letter: true}
    consumers: [{name: a}]
timeline:
  - {at: 0s, do: poison, topic: orders, partition: 0, offset: 3}
  - {at: 4.55s, do: produce, topic: orders, partition: 0, count: 8}
