title: "Under the consumer protocol, librdkafka leaves only once it polls again"
duration: 24s
cluster:
  brokers: 1
  config:
    group.consumer.min.heartbeat.interval.ms: 1000
    group.consumer.heartbeat.interval.ms: 1000
    group.consumer.min.session.timeout.ms: 6500
    group.consumer.session.timeout.ms: 6500
topics:
  - {name: orders, partitions: 2}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      group.protocol: consumer
      max.poll.interval.ms: 4000
    app: {client: librdkafka}
    consumers: [{name: a}]
timeline:
  - {at: 2.4s, do: add, group: billing, consumer: b}
  - {at: 6.4s, do: hang, consumer: b}
  - {at: 19.4s, do: resume, consumer: b}
