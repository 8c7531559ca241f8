title: "Spring tries a poison record ten times, drops it, and goes on"
duration: 14s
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
    app: {client: spring, processing: 50ms}
    consumers: [{name: a}]
timeline:
  - {at: 0s, do: poison, topic: orders, partition: 0, offset: 3}
  - {at: 4.55s, do: produce, topic: orders, partition: 0, count: 8}
