title: "Spring and a plain Java consumer share a group"
duration: 17s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 4}
producers:
  - {name: shop, topic: orders, rate: 20}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    app: {client: spring, processing: 10ms}
    consumers: [{name: a}, {name: b, start: 1s, app: {client: java}}]
timeline:
  - {at: 9.55s, do: stop, consumer: b}
  - {at: 13.05s, do: set-rate, producer: shop, rate: 0}
