title: A hung static member steps aside at its poll timeout, and returns to its partitions
duration: 20s
cluster:
  brokers: 1
  config:
    group.consumer.min.session.timeout.ms: 6000
    group.consumer.session.timeout.ms: 6000
    group.consumer.min.heartbeat.interval.ms: 2000
    group.consumer.heartbeat.interval.ms: 2000
topics:
  - {name: orders, partitions: 6, records: 5}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      group.protocol: consumer
      group.instance.id: "${name}"
      max.poll.interval.ms: 4000
    consumers:
      - {name: a}
      - {name: b, start: 3s}
timeline:
  - {at: 7.2s, do: hang, consumer: b}
  - {at: 13.1s, do: resume, consumer: b}
