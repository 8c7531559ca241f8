title: "A freeze that is shorter than the session changes nothing"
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
    consumers: [{name: a}, {name: b, start: 500ms}]
timeline:
  - {at: 7.4s, do: freeze, consumer: b, for: 3s}
  - {at: 8s, do: produce, topic: orders, partition: 1, count: 5}
