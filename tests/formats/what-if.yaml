# Each consumer is sent ten records a second, and commits every five seconds.
version: 4
title: Billing
topics:
  - {name: orders, partitions: 3}
producers:
  - {name: shop, topic: orders, rate: 30}
groups:
  - id: billing
    subscribe: [orders]
    config: {auto.offset.reset: earliest}
    committed: {orders-0: 0, orders-1: 0, orders-2: 0}
    consumers:
      - {name: c1, assignment: [orders-0]}
      - {name: c2, assignment: [orders-1]}
      - {name: c3, assignment: [orders-2]}
what-if:
  trials: [crash]   # what the on-call fears
  downtime: 30s
  variants:
    - {}
    - {with: {idempotent: true, client.id: null}}
    - {way: static, with: {session.timeout.ms: 10s}}
  sweep:
    way: static
    set: auto.commit.interval.ms
    values: [1s, 5s]
    seeds: 2
