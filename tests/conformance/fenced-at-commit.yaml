title: A commit that is fenced before any heartbeat ends the process
duration: 14s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 1, records: 20}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      group.instance.id: "${name}"
    app: {processing: 100ms, commit: sync}
    consumers:
      - {name: a}
timeline:
  - {at: 3.85s, do: add, group: billing, consumer: twin, config: {group.instance.id: a}, app: {processing: 10ms}}
