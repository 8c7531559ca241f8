title: Under the consumer protocol too, the partitions take turns with whole batches
duration: 10s
cluster:
  brokers: 1
  config:
    group.consumer.min.session.timeout.ms: 6000
    group.consumer.session.timeout.ms: 20000
    group.consumer.min.heartbeat.interval.ms: 1000
    group.consumer.heartbeat.interval.ms: 2000
topics:
  - {name: orders, partitions: 4, records: 400}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      group.protocol: consumer
      max.partition.fetch.bytes: 1000
      max.poll.records: 50
    app: {processing: 10ms, commit: sync}
    consumers:
      - {name: a}
timeline:
  - {at: 8s, do: kill, consumer: a}
