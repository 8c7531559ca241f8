title: by_duration leaves a quiet partition without a position, and asks again after request.timeout.ms
duration: 20s
cluster:
  brokers: 1
topics:
  - {name: orders, partitions: 2, records: 0}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: by_duration:PT2S
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      request.timeout.ms: 5000
    app: {commit: sync}
    consumers:
      - {name: a, start: 2s}
timeline:
  - {at: 0.5s, do: produce, topic: orders, count: 6}
  - {at: 6s, do: produce, topic: orders, count: 4}
  - {at: 9s, do: produce, topic: orders, count: 4}
