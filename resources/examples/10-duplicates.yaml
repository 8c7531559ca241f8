version: 1
title: Killed in the middle of a batch
description: >
  c2 dies with a batch half done. Nothing of that batch was committed, so the next owner processes
  it all again. The Records tab lists the duplicates.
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
  - {at: 2s, do: produce, topic: orders, partition: 2, count: 100}
  - {at: 8s, do: kill, consumer: c2}
