version: 1
title: A restart without a rebalance
description: >
  Every member has a group.instance.id. c2 is down for 20 s and gets its partitions back in the same
  generation. The price is the lag that builds up meanwhile.
duration: 1m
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
    app: {processing: 100ms}
    committed: {orders-0: 210, orders-1: 207, orders-2: 213, orders-3: 208, orders-4: 203, orders-5: 206}
    consumers:
      - {name: c1, assignment: [orders-0, orders-1]}
      - {name: c2, assignment: [orders-2, orders-3]}
      - {name: c3, assignment: [orders-4, orders-5]}
timeline:
  - {at: 4s, do: restart, consumer: c2, after: 20s}
