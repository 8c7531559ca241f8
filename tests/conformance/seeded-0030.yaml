title: Eager, commit auto, then stop, add
duration: 30s
cluster:
  brokers: 1
  config:
    offsets.topic.num.partitions: 3
topics:
  - {name: orders, partitions: 5, records: 5}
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
    app: {commit: auto, processing: 60ms, on-error: skip-batch, workers: 2}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 1500ms}
timeline:
  - {at: 10450ms, do: stop, consumer: a}
  - {at: 18850ms, do: start, consumer: a}
  - {at: 20650ms, do: add, group: billing, consumer: c}
  - {at: 21950ms, do: set-rate, producer: shop, rate: 0}
