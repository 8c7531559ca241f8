title: The offsets of an empty group expire under the consumer protocol
duration: 73s
cluster:
  brokers: 1
  config:
    group.consumer.min.session.timeout.ms: 6000
    group.consumer.session.timeout.ms: 7300
    group.consumer.min.heartbeat.interval.ms: 1000
    group.consumer.heartbeat.interval.ms: 2000
    offsets.retention.minutes: 1
    offsets.retention.check.interval.ms: 1000
topics:
  - {name: orders, partitions: 2, records: 5}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      group.protocol: consumer
    app: {commit: sync}
    consumers:
      - {name: a}
timeline:
  - {at: 3s, do: stop, consumer: a}
  - {at: 67s, do: start, consumer: a}
