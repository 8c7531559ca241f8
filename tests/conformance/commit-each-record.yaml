title: Committing each record leaves nothing to replay after a kill
duration: 26s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 1, records: 20}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    app: {processing: 500ms, commit: each-record}
    consumers:
      - {name: a}
timeline:
  - {at: 8.3s, do: kill, consumer: a}
  - {at: 9.55s, do: start, consumer: a}
