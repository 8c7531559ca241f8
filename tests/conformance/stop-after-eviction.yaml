title: A consumer that closes after its poll timeout reports its partitions lost
duration: 20s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 1, records: 60}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      max.poll.interval.ms: 6000
    app: {processing: 150ms}
    consumers:
      - {name: a}
timeline:
  - {at: 5.55s, do: stop, consumer: a}
