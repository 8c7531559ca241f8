title: A lost heartbeat blocks the connection until the request times out
duration: 17s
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
      request.timeout.ms: 3000
    consumers:
      - {name: a}
      - {name: b, start: 1s}
timeline:
  - {at: 8.4s, do: drop-message, consumer: b, request: Heartbeat}
