version: 1
title: A group forms
description: >
  Two consumers start a second apart. Follow FindCoordinator, JoinGroup and SyncGroup, and see the
  initial delay gather both into one generation.
duration: 30s
topics:
  - {name: orders, partitions: 4}
producers:
  - {name: shop, topic: orders, rate: 4}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: ${name}
      auto.offset.reset: earliest
    app: {processing: 100ms}
    consumers:
      - {name: c1, start: 4s}
      - {name: c2, start: 5s}
