title: Cooperative, commit sync, then add-partitions, kill, stop
duration: 23s
cluster:
  brokers: 1
  config:
    offsets.topic.num.partitions: 3
topics:
  - {name: orders, partitions: 7, records: 5}
producers:
  - {name: shop, topic: orders, rate: 5}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      request.timeout.ms: 4500
      metadata.max.age.ms: 9000
      auto.offset.reset: earliest
      max.poll.records: 500
      max.poll.interval.ms: 5000
      auto.commit.interval.ms: 1700
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      partition.assignment.strategy: cooperative-sticky
    app: {commit: sync, processing: 20ms, on-error: close}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 1000ms}
timeline:
  - {at: 11800ms, do: add-partitions, topic: orders, total: 9}
  - {at: 14000ms, do: kill, consumer: b}
  - {at: 14950ms, do: stop, consumer: a}
  - {at: 16750ms, do: set-rate, producer: shop, rate: 0}
