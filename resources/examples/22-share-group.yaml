version: 4
title: A share group
description: >
  Three consumers read one partition together. c1 is slow and holds up nobody, but the records are no
  longer done in order. When c2 hangs, its lock expires and another member gets its record.
duration: 90s
topics:
  - {name: emails, partitions: 1}
producers:
  - {name: shop, topic: emails, rate: 1.4}
groups:
  - id: mailers
    type: share
    subscribe: [emails]
    config:
      client.id: ${name}
      max.poll.records: 1
      share.acquire.mode: record_limit
      share.auto.offset.reset: earliest
      share.record.lock.duration.ms: 15000
    app: {processing: 1.5s}
    consumers:
      - {name: c1, assignment: [emails-0], app: {processing: 8s}}
      - {name: c2, assignment: [emails-0]}
      - {name: c3, assignment: [emails-0]}
timeline:
  - {at: 31s, do: hang, consumer: c2}
  - {at: 50s, do: resume, consumer: c2}
