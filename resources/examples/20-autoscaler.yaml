version: 4
title: An autoscaler that never rests
description: >
  KEDA scales this group on its lag. With enough pods the lag falls, so it takes pods away, and the lag
  comes back. Every change rebalances the group. "What if…" can find settings that end this.
duration: 10m
topics:
  - {name: orders, partitions: 8}
producers:
  - {name: shop, topic: orders, rate: 24}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: ${name}
      auto.offset.reset: earliest
    app: {processing: 100ms}
    kubernetes:
      kind: Deployment
      autoscaler: true
      lagThreshold: 100
      minReplicaCount: 1
      maxReplicaCount: 8
      scaleDown: {stabilizationWindowSeconds: 60}
    committed: {orders-0: 0, orders-1: 0, orders-2: 0, orders-3: 0, orders-4: 0, orders-5: 0, orders-6: 0, orders-7: 0}
    consumers:
      - {name: c1, assignment: [orders-0, orders-1, orders-2, orders-3]}
      - {name: c2, assignment: [orders-4, orders-5, orders-6, orders-7]}
