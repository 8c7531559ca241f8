title: Eager, commit sync, then hang, hang
duration: 31s
cluster:
  brokers: 1
  config:
    offsets.topic.num.partitions: 3
topics:
  - {name: orders, partitions: 4, records: 20}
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
      max.poll.records: 10
      max.poll.interval.ms: 5000
      auto.commit.interval.ms: 1700
      session.timeout.ms: 6500
      heartbeat.interval.ms: 2000
      partition.assignment.strategy: roundrobin
    app: {commit: sync, processing: 5ms, on-error: skip-batch}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 1300ms}
      - {name: c, start: 2000ms}
timeline:
  - {at: 8750ms, do: hang, consumer: b}
  - {at: 17950ms, do: resume, consumer: b}
  - {at: 20350ms, do: hang, consumer: c}
  - {at: 25600ms, do: resume, consumer: c}
  - {at: 27100ms, do: set-rate, producer: shop, rate: 0}
