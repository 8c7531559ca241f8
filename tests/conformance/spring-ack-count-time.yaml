title: "Ack mode count_time commits at whichever comes first"
duration: 17s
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
    app: {client: spring, processing: 400ms, ack-mode: count_time, ack-count: 8, ack-time: 2200ms}
    consumers: [{name: a}]
timeline:
  - {at: 4.05s, do: produce, topic: orders, partition: 0, count: 10}
  - {at: 8.55s, do: set, consumer: a, app: {processing: 100ms}}
  - {at: 8.75s, do: produce, topic: orders, partition: 0, count: 20}
