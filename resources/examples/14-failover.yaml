version: 1
title: The coordinator dies
description: >
  Broker 1 coordinates the group and leads two partitions. Another broker reads the group back from
  __consumer_offsets, and nothing rebalances.
duration: 60s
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
  - {at: 4s, do: kill-broker, broker: 1}
  - {at: 30s, do: start-broker, broker: 1}
