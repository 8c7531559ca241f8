title: A static member that is fenced while busy fails at its next poll
duration: 22s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 1, records: 50}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      group.instance.id: "${name}"
    app: {processing: 150ms, commit: sync}
    consumers:
      - {name: a}
timeline:
  - {at: 5.55s, do: add, group: billing, consumer: twin, config: {group.instance.id: a, client.id: twin}, app: {processing: 10ms}}
