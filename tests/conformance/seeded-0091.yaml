title: Cooperative, commit auto, then restart, kill, disconnect
duration: 30s
cluster:
  brokers: 1
  config:
    offsets.topic.num.partitions: 3
topics:
  - {name: orders, partitions: 7, records: 20}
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
      max.poll.interval.ms: 300000
      auto.commit.interval.ms: 5000
      session.timeout.ms: 6500
      heartbeat.interval.ms: 2000
      partition.assignment.strategy: cooperative-sticky
    app: {commit: auto, processing: 20ms, on-error: crash}
    consumers:
      - {name: a, start: 0ms}
      - {name: b, start: 1800ms}
timeline:
  - {at: 10850ms, do: restart, consumer: b, after: 8s}
  - {at: 12750ms, do: kill, consumer: a}
  - {at: 17300ms, do: start, consumer: a}
  - {at: 17950ms, do: disconnect, consumer: a, from: coordinator}
  - {at: 21750ms, do: reconnect, consumer: a}
  - {at: 22550ms, do: set-rate, producer: shop, rate: 0}
