title: A worker skips the record that threw; an error that closes drops the queue
duration: 12s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 1, records: 120}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    app: {processing: 100ms, workers: 2, on-error: skip-batch}
    consumers:
      - {name: a}
timeline:
  - {at: 1s, do: poison, topic: orders, partition: 0, offset: 20}
  - {at: 5.5s, do: set, consumer: a, app: {on-error: close}}
  - {at: 6.55s, do: throw, consumer: a}
