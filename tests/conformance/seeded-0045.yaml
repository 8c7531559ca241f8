title: Eager, commit each-record, then add, add, add-partitions
duration: 23s
cluster:
  brokers: 1
  config:
    offsets.topic.num.partitions: 3
topics:
  - {name: orders, partitions: 7, records: 20}
producers:
  - {name: shop, topic: orders, rate: 10}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      request.timeout.ms: 4500
      metadata.max.age.ms: 9000
      auto.offset.reset: earliest
      max.poll.records: 50
      max.poll.interval.ms: 5000
      auto.commit.interval.ms: 5000
      session.timeout.ms: 6500
      heartbeat.interval.ms: 2000
      partition.assignment.strategy: roundrobin
    app: {commit: each-record, processing: 20ms, on-error: skip-record}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 1200ms}
timeline:
  - {at: 10300ms, do: add, group: billing, consumer: c}
  - {at: 12750ms, do: add, group: billing, consumer: d}
  - {at: 15450ms, do: add-partitions, topic: orders, total: 9}
  - {at: 16700ms, do: set-rate, producer: shop, rate: 0}
