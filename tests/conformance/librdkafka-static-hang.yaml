title: "A hung static member keeps its partitions until its session ends"
duration: 26s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 2}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      max.poll.interval.ms: 6500
      group.instance.id: "${name}"
    app: {client: librdkafka}
    consumers: [{name: a}, {name: b, start: 500ms}]
timeline:
  - {at: 7.9s, do: hang, consumer: b}
