title: Eager, static, commit sync, then add, kill-broker, restart
duration: 27s
cluster:
  brokers: 3
  config:
    offsets.topic.num.partitions: 3
    broker.session.timeout.ms: 3000
topics:
  - {name: orders, partitions: 4, records: 20}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      request.timeout.ms: 4500
      metadata.max.age.ms: 9000
      auto.offset.reset: latest
      max.poll.records: 50
      max.poll.interval.ms: 300000
      auto.commit.interval.ms: 5000
      group.instance.id: "${name}"
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      partition.assignment.strategy: roundrobin
    app: {commit: sync, processing: 20ms, on-error: crash, commit-on-revoke: true}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 1800ms}
      - {name: c, start: 2600ms}
timeline:
  - {at: 9200ms, do: add, group: billing, consumer: d}
  - {at: 11950ms, do: kill-broker, broker: 3}
  - {at: 14850ms, do: restart, consumer: d, after: 8s}
