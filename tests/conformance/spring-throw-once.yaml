title: "A record that throws once is fetched and processed again"
duration: 10s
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
    app: {client: spring, processing: 200ms}
    consumers: [{name: a}]
timeline:
  - {at: 4.55s, do: produce, topic: orders, partition: 0, count: 10}
  - {at: 5.45s, do: throw, consumer: a}
