title: "A batch listener whose commit fails gets the same batch again"
duration: 27s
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
    app: {client: spring, listener: batch}
    consumers: [{name: a}, {name: b, start: 1s}]
timeline:
  - {at: 7s, do: set, consumer: a, app: {processing: 120ms}}
  - {at: 7.55s, do: produce, topic: orders, partition: 0, count: 50}
  - {at: 14.5s, do: set, consumer: a, app: {processing: 10ms}}
