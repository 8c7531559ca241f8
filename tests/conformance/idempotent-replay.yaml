title: An idempotent application absorbs the replay after a kill
duration: 27s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 1, records: 500}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    app: {processing: 21ms, idempotent: true}
    consumers:
      - {name: a}
timeline:
  - {at: 11.5s, do: kill, consumer: a}
  - {at: 12s, do: set, consumer: a, app: {processing: 2ms}}
  - {at: 12.55s, do: start, consumer: a}
