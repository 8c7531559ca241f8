title: An owner that polls, but too slowly to revoke in time, is fenced
duration: 24s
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
      max.poll.records: 10
      max.poll.interval.ms: 3500
    app: {processing: 300ms}
    consumers:
      - {name: a}
      - {name: b, start: 3s, app: {processing: 10ms}}
timeline:
  - {at: 1.2s, do: produce, topic: orders, count: 100, partition: 0}
