title: A poison record and a supervisor make a crash loop
duration: 24s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 1, records: 40}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      group.instance.id: "${name}"
      max.poll.records: 10
    app: {processing: 50ms, commit: sync, restart-after: 4500ms}
    consumers:
      - {name: a}
timeline:
  - {at: 0s, do: poison, topic: orders, partition: 0, offset: 14}
