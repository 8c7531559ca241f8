version: 4
title: Spring and a record that keeps failing
description: >
  These consumers run in Spring. One record of P2 always throws, so c2 tries it four times, sleeps
  between the tries, and then sends it to the dead-letter topic. P3 has to wait as well.
duration: 2m
topics:
  - {name: orders, partitions: 6, records: [212, 208, 215, 209, 205, 207]}
  - {name: orders-dlt, partitions: 1}
producers:
  - {name: shop, topic: orders, rate: 6}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: ${name}
      auto.offset.reset: earliest
    app: {client: spring, processing: 100ms, retries: 3, back-off: 5s, dead-letter: true}
    committed: {orders-0: 210, orders-1: 207, orders-2: 213, orders-3: 208, orders-4: 203, orders-5: 206}
    consumers:
      - {name: c1, assignment: [orders-0, orders-1]}
      - {name: c2, assignment: [orders-2, orders-3]}
      - {name: c3, assignment: [orders-4, orders-5]}
timeline:
  - {at: 1s, do: poison, topic: orders, partition: 2, offset: 220}
