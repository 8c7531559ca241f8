title: "A full queue puts the next fetch off"
duration: 13s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 1}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      queued.min.messages: 5
      fetch.queue.backoff.ms: 3000
      auto.commit.interval.ms: 1000
    app: {client: librdkafka, processing: 20ms}
    consumers: [{name: a}]
timeline:
  - {at: 4.5s, do: produce, topic: orders, partition: 0, count: 20}
  - {at: 4.8s, do: produce, topic: orders, partition: 0, count: 20}
