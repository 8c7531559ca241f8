title: A busy owner holds up only the partitions that it has to give away
duration: 20s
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
    app: {processing: 100ms}
    consumers:
      - {name: a}
      - {name: b, start: 3s, app: {processing: 10ms}}
timeline:
  - {at: 1.5s, do: produce, topic: orders, count: 65, partition: 0}
