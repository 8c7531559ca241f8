title: Eager, commit auto, then hang, throw, drop-message
duration: 23s
cluster:
  brokers: 1
  config:
    offsets.topic.num.partitions: 3
topics:
  - {name: orders, partitions: 7, records: 0}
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
      max.poll.records: 10
      max.poll.interval.ms: 300000
      auto.commit.interval.ms: 1700
      session.timeout.ms: 6500
      heartbeat.interval.ms: 2000
      partition.assignment.strategy: roundrobin
    app: {commit: auto, processing: 20ms, on-error: close, workers: 2}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 1300ms}
timeline:
  - {at: 10750ms, do: hang, consumer: a}
  - {at: 12100ms, do: resume, consumer: a}
  - {at: 15450ms, do: throw, consumer: b}
  - {at: 17000ms, do: drop-message, consumer: b, response: Fetch}
  - {at: 18450ms, do: set-rate, producer: shop, rate: 0}
