version: 1
title: One slow member holds up everyone
description: >
  c3 takes on a long batch just before c4 joins. The others give up their partitions and wait,
  because c3 can rejoin only inside poll().
duration: 90s
topics:
  - {name: orders, partitions: 6, records: [212, 208, 215, 209, 205, 207]}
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
  - {at: 3s, do: set, consumer: c3, app: {processing: 4s}}
  - {at: 3s, do: produce, topic: orders, partition: 4, count: 8}
  - {at: 6s, do: add, group: billing, consumer: c4}
  - {at: 40s, do: set, consumer: c3, app: {processing: 100ms}}
