title: A commit whose answer is lost is sent again
duration: 16s
cluster:
  brokers: 1
topics:
  - {name: orders, partitions: 2, records: 0}
producers:
  - {name: shop, topic: orders, rate: 5}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      request.timeout.ms: 3000
    app: {commit: sync}
    consumers:
      - {name: a}
timeline:
  - {at: 5s, do: drop-message, consumer: a, response: OffsetCommit}
  - {at: 10s, do: set-rate, producer: shop, rate: 0}
