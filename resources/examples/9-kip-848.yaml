version: 1
title: No leader and no barrier (KIP-848)
description: >
  The coordinator computes a target, and each member moves toward it by its own heartbeats. c4 gets
  its partition only after the old owner has let go.
duration: 40s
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
      group.protocol: consumer
    app: {processing: 100ms}
    committed: {orders-0: 210, orders-1: 207, orders-2: 213, orders-3: 208, orders-4: 203, orders-5: 206}
    consumers:
      - {name: c1, assignment: [orders-0, orders-1]}
      - {name: c2, assignment: [orders-2, orders-3]}
      - {name: c3, assignment: [orders-4, orders-5]}
timeline:
  - {at: 4s, do: add, group: billing, consumer: c4}
