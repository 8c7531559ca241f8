title: Eager, commit auto, then disconnect, drop-message
duration: 20s
cluster:
  brokers: 1
  config:
    offsets.topic.num.partitions: 3
topics:
  - {name: orders, partitions: 3, records: 0}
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
      max.poll.interval.ms: 300000
      auto.commit.interval.ms: 1700
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      partition.assignment.strategy: roundrobin
    app: {commit: auto, processing: 60ms, on-error: skip-batch, workers: 2}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 1300ms}
      - {name: c, start: 3100ms}
timeline:
  - {at: 10300ms, do: disconnect, consumer: a, from: coordinator}
  - {at: 11100ms, do: reconnect, consumer: a}
  - {at: 11750ms, do: drop-message, consumer: c, request: Heartbeat}
  - {at: 12400ms, do: set-rate, producer: shop, rate: 0}
