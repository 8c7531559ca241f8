title: A lost heartbeat costs the session when requests may take longer than that
duration: 23s
cluster:
  brokers: 1
topics:
  - {name: orders, partitions: 6, records: 5}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    consumers:
      - {name: a}
      - {name: b, start: 1s}
timeline:
  - {at: 8.4s, do: drop-message, consumer: b, request: Heartbeat}
