title: The same wait for a quiet partition under the consumer protocol
duration: 16s
cluster:
  brokers: 1
  config:
    group.consumer.min.session.timeout.ms: 6000
    group.consumer.session.timeout.ms: 7300
    group.consumer.min.heartbeat.interval.ms: 1000
    group.consumer.heartbeat.interval.ms: 2000
topics:
  - {name: orders, partitions: 2, records: 0}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: by_duration:PT2S
      group.protocol: consumer
      request.timeout.ms: 5000
    app: {commit: sync}
    consumers:
      - {name: a, start: 4s}
timeline:
  - {at: 0.5s, do: produce, topic: orders, count: 6}
  - {at: 3s, do: produce, topic: orders, count: 2, partition: 0}
  - {at: 5.5s, do: produce, topic: orders, count: 4}
  - {at: 8s, do: produce, topic: orders, count: 4}
