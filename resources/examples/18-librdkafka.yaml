version: 4
title: A Python consumer is killed
description: >
  These consumers use librdkafka, as Python's confluent-kafka does. It stores a record's offset when it
  hands the record out, and commits in the background. c2 is killed just after such a commit, with a
  record still in hand, so that record is lost.
duration: 2m
topics:
  - {name: orders, partitions: 6}
producers:
  - {name: shop, topic: orders, rate: 3}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: ${name}
      auto.offset.reset: earliest
    app: {client: librdkafka, processing: 700ms}
    committed: {orders-0: 0, orders-1: 0, orders-2: 0, orders-3: 0, orders-4: 0, orders-5: 0}
    consumers:
      - {name: c1, assignment: [orders-0, orders-1]}
      - {name: c2, assignment: [orders-2, orders-3]}
      - {name: c3, assignment: [orders-4, orders-5]}
timeline:
  - {at: 24.2s, do: kill, consumer: c2}
