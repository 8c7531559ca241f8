title: Two rounds of restarts take a group from eager range to cooperative
duration: 29s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 6, records: 5}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      partition.assignment.strategy: range
    consumers:
      - {name: a}
      - {name: b, start: 1s}
timeline:
  - {at: 7s, do: set, group: billing, config: {partition.assignment.strategy: [cooperative-sticky, range]}}
  - {at: 7.55s, do: restart, consumer: a, after: 2s}
  - {at: 12.6s, do: restart, consumer: b, after: 2s}
  - {at: 16s, do: set, group: billing, config: {partition.assignment.strategy: cooperative-sticky}}
  - {at: 16.65s, do: restart, consumer: a, after: 2s}
  - {at: 21.7s, do: restart, consumer: b, after: 2s}
