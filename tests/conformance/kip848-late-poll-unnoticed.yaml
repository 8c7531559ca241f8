title: A poll() that is late goes unnoticed if nothing wakes the background thread first
duration: 14s
cluster:
  brokers: 1
  config:
    group.consumer.min.session.timeout.ms: 6000
    group.consumer.session.timeout.ms: 20000
    group.consumer.min.heartbeat.interval.ms: 1000
    group.consumer.heartbeat.interval.ms: 4500
topics:
  - {name: orders, partitions: 2, records: 5}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      group.protocol: consumer
      max.poll.interval.ms: 4000
    consumers:
      - {name: a}
timeline:
  - {at: 2.3s, do: hang, consumer: a}
  - {at: 7.6s, do: resume, consumer: a}
