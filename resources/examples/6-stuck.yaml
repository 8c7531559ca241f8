version: 1
title: Alive but stuck
description: >
  c2's poll thread hangs while its heartbeats go on. After max.poll.interval.ms it leaves the group
  by itself, and when it wakes it has lost its partitions.
duration: 7m
topics:
  - {name: orders, partitions: 6, records: [212, 208, 215, 209, 205, 207]}
producers:
  - {name: shop, topic: orders, rate: 3}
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
  - {at: 4s, do: hang, consumer: c2}
  - {at: 320s, do: resume, consumer: c2}
