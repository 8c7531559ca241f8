title: Eager, commit before-processing, then kill-broker, add
duration: 20s
cluster:
  brokers: 3
  config:
    offsets.topic.num.partitions: 3
    broker.session.timeout.ms: 3000
topics:
  - {name: orders, partitions: 3, records: 5}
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
      max.poll.interval.ms: 8000
      auto.commit.interval.ms: 5000
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      partition.assignment.strategy: roundrobin
    app: {commit: before-processing, processing: 60ms, on-error: retry}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 1800ms}
      - {name: c, start: 3600ms}
timeline:
  - {at: 12400ms, do: kill-broker, broker: 2}
  - {at: 13000ms, do: add, group: billing, consumer: d}
  - {at: 14450ms, do: set-rate, producer: shop, rate: 0}
