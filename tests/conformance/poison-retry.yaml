title: Retrying a poison record blocks one consumer after the other
duration: 21s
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
      max.poll.interval.ms: 4000
    app: {processing: 50ms, on-error: retry}
    consumers:
      - {name: a}
      - {name: b, start: 1s}
timeline:
  - {at: 7s, do: poison, topic: orders, partition: 0, offset: 4}
  - {at: 7.55s, do: produce, topic: orders, count: 10, partition: 0}
