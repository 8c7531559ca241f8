title: A rejected record goes to the dead-letter topic
duration: 8s
cluster:
  brokers: 1
  config:
    group.share.min.session.timeout.ms: 6000
    group.share.session.timeout.ms: 6000
    group.share.min.heartbeat.interval.ms: 1000
    group.share.heartbeat.interval.ms: 1500
    group.share.min.record.lock.duration.ms: 1000
    group.share.assignment.interval.ms: 0
topics:
  - {name: orders, partitions: 1}
  - {name: dlq.orders, partitions: 1, config: {errors.deadletterqueue.group.enable: true}}
groups:
  - id: mailers
    type: share
    subscribe: [orders]
    config:
      client.id: "${name}"
      share.auto.offset.reset: earliest
      share.acknowledgement.mode: explicit
      errors.deadletterqueue.topic.name: dlq.orders
    app: {on-error: reject}
    consumers:
      - {name: a}
timeline:
  - {at: 0.5s, do: poison, topic: orders, partition: 0, offset: 2}
  - {at: 2.5s, do: produce, topic: orders, count: 6}
