title: "Under KIP-848, Spring commits on revocation and as it stops"
duration: 17s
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
    app: {client: spring, ack-mode: time, ack-time: 60s}
    consumers: [{name: a}]
timeline:
  - {at: 3.05s, do: produce, topic: orders, partition: 0, count: 10}
  - {at: 3.05s, do: produce, topic: orders, partition: 1, count: 10}
  - {at: 4.9s, do: add, group: billing, consumer: b}
  - {at: 10.05s, do: produce, topic: orders, partition: 0, count: 5}
  - {at: 10.05s, do: produce, topic: orders, partition: 1, count: 5}
  - {at: 11.55s, do: stop, consumer: b}
