version: 4
title: A live migration to KIP-848
description: >
  The consumers are restarted one by one with group.protocol=consumer. The first converts the group, and
  the coordinator then serves both protocols until the last classic member is gone.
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
  - {at: 4s, do: switch-protocol, group: billing, to: consumer, way: rolling, every: 25s, after: 5s}
