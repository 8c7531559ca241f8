title: A static member restarts within its session and inherits its partitions
duration: 19s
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
    consumers:
      - {name: a}
      - {name: b, start: 3s}
timeline:
  - {at: 8.7s, do: restart, consumer: b, after: 2s}
