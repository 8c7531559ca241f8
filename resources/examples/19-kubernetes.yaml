version: 4
title: A Deployment rolls out
description: >
  Kubernetes replaces four Spring pods. They have no readiness probe, so a new pod counts as ready while its
  application is still starting, and the old pods are ended too early. Watch the record delay.
duration: 2m
topics:
  - {name: orders, partitions: 8}
producers:
  - {name: shop, topic: orders, rate: 16}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: ${name}
      auto.offset.reset: earliest
    app: {client: spring, processing: {median: 40ms, p99: 400ms}}
    kubernetes: {kind: Deployment, app-start: 15s}
    committed: {orders-0: 0, orders-1: 0, orders-2: 0, orders-3: 0, orders-4: 0, orders-5: 0, orders-6: 0, orders-7: 0}
    consumers:
      - {name: c1, assignment: [orders-0, orders-1]}
      - {name: c2, assignment: [orders-2, orders-3]}
      - {name: c3, assignment: [orders-4, orders-5]}
      - {name: c4, assignment: [orders-6, orders-7]}
timeline:
  - {at: 10s, do: rolling-restart, group: billing}
