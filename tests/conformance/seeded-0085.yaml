title: Cooperative, static, commit auto, then kill, disconnect
duration: 23s
cluster:
  brokers: 1
  config:
    offsets.topic.num.partitions: 3
topics:
  - {name: orders, partitions: 5, records: 5}
producers:
  - {name: shop, topic: orders, rate: 10}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      request.timeout.ms: 4500
      metadata.max.age.ms: 9000
      auto.offset.reset: earliest
      max.poll.records: 500
      max.poll.interval.ms: 5000
      auto.commit.interval.ms: 1700
      group.instance.id: "${name}"
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      partition.assignment.strategy: cooperative-sticky
    app: {commit: auto, processing: 20ms, on-error: close}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 800ms}
      - {name: c, start: 1800ms}
timeline:
  - {at: 8950ms, do: kill, consumer: c}
  - {at: 14350ms, do: start, consumer: c}
  - {at: 17050ms, do: disconnect, consumer: b, from: coordinator}
  - {at: 17700ms, do: reconnect, consumer: b}
  - {at: 18500ms, do: set-rate, producer: shop, rate: 0}
