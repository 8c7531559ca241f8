title: The coordinator dies while a member still has partitions to give up
duration: 22s
cluster:
  brokers: 3
  config:
    group.consumer.min.session.timeout.ms: 6000
    group.consumer.session.timeout.ms: 7300
    group.consumer.min.heartbeat.interval.ms: 1000
    group.consumer.heartbeat.interval.ms: 2000
    broker.session.timeout.ms: 3000
    offsets.topic.num.partitions: 3
topics:
  - {name: orders, partitions: 6, records: 5}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      group.protocol: consumer
    consumers:
      - {name: a}
      - {name: b, start: 3s}
timeline:
  - {at: 2.5s, do: hang, consumer: a}
  - {at: 5.2s, do: kill-broker, broker: 2}
  - {at: 12s, do: resume, consumer: a}
