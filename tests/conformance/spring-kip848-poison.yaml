title: "Under KIP-848, Spring retries a poison record in the same way"
duration: 10s
cluster:
  brokers: 1
  config:
    group.consumer.min.session.timeout.ms: 6000
    group.consumer.session.timeout.ms: 6000
    group.consumer.min.heartbeat.interval.ms: 2000
    group.consumer.heartbeat.interval.ms: 2000
topics:
  - {name: orders, partitions: 2}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      group.protocol: consumer
    app: {client: spring, processing: 50ms, retries: 3}
    consumers: [{name: a}]
timeline:
  - {at: 0s, do: poison, topic: orders, partition: 0, offset: 3}
  - {at: 3.55s, do: produce, topic: orders, partition: 0, count: 8}
