# Changed from its seed: a request timed out at almost the same moment as the poll.
title: Eager, commit before-processing, then add, disconnect
duration: 24s
cluster:
  brokers: 1
  config:
    offsets.topic.num.partitions: 3
topics:
  - {name: orders, partitions: 3, records: 20}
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
      max.poll.interval.ms: 300000
      auto.commit.interval.ms: 5000
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      partition.assignment.strategy: roundrobin
    app: {commit: before-processing, processing: 20ms, on-error: retry}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 1300ms}
timeline:
  - {at: 8950ms, do: add, group: billing, consumer: c}
  - {at: 10400ms, do: disconnect, consumer: c, from: coordinator}
  - {at: 18350ms, do: reconnect, consumer: c}
  - {at: 20100ms, do: set-rate, producer: shop, rate: 0}
