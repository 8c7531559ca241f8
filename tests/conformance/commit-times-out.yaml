title: A commit by hand that cannot reach the coordinator times out
duration: 22s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 1}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 15000
      heartbeat.interval.ms: 1000
      request.timeout.ms: 2000
      default.api.timeout.ms: 5000
    app: {commit: sync}
    consumers:
      - {name: a}
timeline:
  - {at: 4.55s, do: disconnect, consumer: a, from: coordinator}
  - {at: 5s, do: produce, topic: orders, count: 10}
  - {at: 11.55s, do: reconnect, consumer: a}
  - {at: 13s, do: produce, topic: orders, count: 10}
