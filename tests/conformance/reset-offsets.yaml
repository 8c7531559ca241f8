title: An empty group is reset to the start, to an offset and to the end
duration: 29s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 2, records: 5}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
    consumers:
      - {name: a}
timeline:
  - {at: 5s, do: reset-offsets, group: billing, to: earliest}
  - {at: 6.5s, do: stop, consumer: a}
  - {at: 8s, do: reset-offsets, group: billing, to: earliest}
  - {at: 9.5s, do: start, consumer: a}
  - {at: 14s, do: stop, consumer: a}
  - {at: 15.5s, do: reset-offsets, group: billing, to: 3, topic: orders}
  - {at: 17s, do: produce, topic: orders, count: 20}
  - {at: 18s, do: reset-offsets, group: billing, to: latest}
  - {at: 19.5s, do: start, consumer: a}
