version: 1
title: Two consumers on one partition
description: >
  c2 loses its way to the coordinator, but not to the data. The group gives its partitions to
  others, and it goes on reading them.
duration: 2m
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
  - {at: 3s, do: disconnect, consumer: c2, from: coordinator}
  - {at: 70s, do: reconnect, consumer: c2}
