version: 1
title: Retention passes the commit
description: >
  The group is down for longer than the topic keeps its records. When c1 comes back, its committed
  offsets are no longer in the log.
duration: 2m
# Kafka deletes whole segments, of up to a week each, and looks for them every five minutes. Both are shortened.
cluster:
  config: {log.retention.check.interval.ms: 1000}
topics:
  - name: orders
    partitions: 6
    records: [212, 208, 215, 209, 205, 207]
    config: {retention.ms: 20000, segment.ms: 1000}
producers:
  - {name: shop, topic: orders, rate: 6}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: ${name}
      auto.offset.reset: earliest
    app: {processing: 100ms}
    committed: {orders-0: 210, orders-1: 207, orders-2: 213, orders-3: 208, orders-4: 203, orders-5: 206}
    consumers:
      - {name: c1, assignment: [orders-0, orders-1]}
      - {name: c2, assignment: [orders-2, orders-3]}
      - {name: c3, assignment: [orders-4, orders-5]}
timeline:
  - {at: 2s, do: stop, consumer: c1}
  - {at: 2s, do: stop, consumer: c2}
  - {at: 2s, do: stop, consumer: c3}
  - {at: 45s, do: start, consumer: c1}
