title: A commit during a cooperative join throws RebalanceInProgressException
duration: 26s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 6}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      partition.assignment.strategy: cooperative-sticky
    app: {commit: sync}
    consumers:
      - {name: a}
      - {name: b, start: 1s}
timeline:
  - {at: 7.55s, do: hang, consumer: b}
  - {at: 8.55s, do: add, group: billing, consumer: c}
  - {at: 10.05s, do: produce, topic: orders, partition: 4, count: 30}
  - {at: 11.05s, do: produce, topic: orders, partition: 0, count: 10}
  - {at: 12.55s, do: resume, consumer: b}
  # A failed commit still reads the socket, so the join goes on in the middle of this batch.
  - {at: 15s, do: set, consumer: a, app: {commit: each-record, processing: 700ms}}
  - {at: 15.05s, do: hang, consumer: b}
  - {at: 16.05s, do: add, group: billing, consumer: d}
  - {at: 17.05s, do: produce, topic: orders, partition: 0, count: 5}
  - {at: 18.1s, do: resume, consumer: b}
