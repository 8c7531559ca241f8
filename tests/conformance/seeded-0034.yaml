# Changed from its seed: the restart fell on the others' heartbeats.
title: Cooperative, commit sync, then throw, drop-message, restart
duration: 27s
cluster:
  brokers: 1
  config:
    offsets.topic.num.partitions: 3
topics:
  - {name: orders, partitions: 8, records: 0}
producers:
  - {name: shop, topic: orders, rate: 20}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      request.timeout.ms: 4500
      metadata.max.age.ms: 9000
      auto.offset.reset: earliest
      max.poll.records: 50
      max.poll.interval.ms: 300000
      auto.commit.interval.ms: 1700
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      partition.assignment.strategy: cooperative-sticky
    app: {commit: sync, processing: 60ms, on-error: retry}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 800ms}
      - {name: c, start: 2200ms}
timeline:
  - {at: 9500ms, do: throw, consumer: a}
  - {at: 11800ms, do: drop-message, consumer: a, response: Heartbeat}
  - {at: 13850ms, do: restart, consumer: a, after: 3s}
  - {at: 14650ms, do: set-rate, producer: shop, rate: 0}
