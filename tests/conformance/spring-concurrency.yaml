title: "The threads of a Spring process join and stop together"
duration: 17s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 4}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    app: {client: spring, processing: 50ms}
    consumers: [{name: a}, {name: b, start: 1s, concurrency: 2}]
timeline:
  - {at: 7.55s, do: produce, topic: orders, partition: 1, count: 10}
  - {at: 7.55s, do: produce, topic: orders, partition: 3, count: 10}
  - {at: 9.55s, do: stop, consumer: b}
