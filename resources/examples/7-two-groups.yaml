version: 1
title: Two groups, one topic
description: >
  Each group has its own coordinator and its own offsets, so the slow one falls behind without
  troubling the other. Click a group to see its offsets in the logs.
duration: 2m
topics:
  - {name: orders, partitions: 6, records: 100}
producers:
  - {name: shop, topic: orders, rate: 6}
groups:
  - id: billing
    subscribe: [orders]
    config: &tidy
      client.id: ${name}
      auto.offset.reset: earliest
    app: {processing: 100ms}
    committed: &caught-up {orders-0: 99, orders-1: 99, orders-2: 99, orders-3: 99, orders-4: 99, orders-5: 99}
    consumers:
      - {name: c1, assignment: [orders-0, orders-1]}
      - {name: c2, assignment: [orders-2, orders-3]}
      - {name: c3, assignment: [orders-4, orders-5]}
  - id: analytics
    subscribe: [orders]
    config:
      <<: *tidy
      max.poll.records: 10
    app: {processing: 500ms}
    committed: *caught-up
    consumers:
      - {name: c4, assignment: [orders-0, orders-1, orders-2]}
      - {name: c5, assignment: [orders-3, orders-4, orders-5]}
