title: A lone consumer that is too slow replays the same batch for ever
duration: 27s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 1, records: 50}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      max.poll.interval.ms: 6000
    app: {processing: 150ms, commit: sync}
    consumers:
      - {name: a}
