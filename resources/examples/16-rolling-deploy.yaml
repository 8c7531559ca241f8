version: 1
title: A rolling deploy
description: >
  Each of four consumers is down for 20 s in turn, and every stop and every start rebalances the
  whole group. "What if…" shows how static membership, the cooperative protocol and
  KIP-848 take the same deploy.
duration: 3m
topics:
  - {name: orders, partitions: 8, records: 500}
producers:
  - {name: shop, topic: orders, rate: 24}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: ${name}
      auto.offset.reset: earliest
    app: {processing: 80ms}
    committed:
      {orders-0: 498, orders-1: 497, orders-2: 499, orders-3: 498,
       orders-4: 496, orders-5: 499, orders-6: 497, orders-7: 498}
    consumers:
      - {name: c1, assignment: [orders-0, orders-1]}
      - {name: c2, assignment: [orders-2, orders-3]}
      - {name: c3, assignment: [orders-4, orders-5]}
      - {name: c4, assignment: [orders-6, orders-7]}
timeline:
  - {at: 10s, do: rolling-restart, group: billing, every: 30s, after: 20s}
