title: A static member restarts with no assignor in common with its former self
duration: 24s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 6}
producers:
  - {name: shop, topic: orders, rate: 20}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      group.instance.id: "${name}"
    consumers:
      - {name: a, config: {partition.assignment.strategy: [range, roundrobin]}}
      - {name: b, start: 1s, config: {partition.assignment.strategy: [range]}}
timeline:
  - {at: 8s, do: set, consumer: b, config: {partition.assignment.strategy: [roundrobin]}}
  - {at: 8.95s, do: restart, consumer: b, after: 2s}
  - {at: 17.05s, do: set-rate, producer: shop, rate: 0}
