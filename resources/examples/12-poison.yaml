version: 1
title: A poison record
description: >
  One record of P2 always throws. Whoever gets it crashes, is restarted by its supervisor, and meets
  it again. Set on-error to skip-record to get past it.
duration: 3m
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
      group.instance.id: ${name}
    app: {processing: 100ms, restart-after: 8s}
    committed: {orders-0: 210, orders-1: 207, orders-2: 213, orders-3: 208, orders-4: 203, orders-5: 206}
    consumers:
      - {name: c1, assignment: [orders-0, orders-1]}
      - {name: c2, assignment: [orders-2, orders-3]}
      - {name: c3, assignment: [orders-4, orders-5]}
timeline:
  - {at: 1s, do: poison, topic: orders, partition: 2, offset: 220}
