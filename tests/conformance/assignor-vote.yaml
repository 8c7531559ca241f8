title: "Members vote for the assignor: a majority, a tie, and a veto"
duration: 28s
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
      partition.assignment.strategy: [range, roundrobin]
    consumers:
      - {name: a}
      - {name: b, start: 1s, config: {partition.assignment.strategy: [roundrobin, range]}}
      - {name: c, start: 1.5s, config: {partition.assignment.strategy: [roundrobin, range]}}
timeline:
  - {at: 9.55s, do: stop, consumer: c}
  - {at: 13.55s, do: add, group: billing, consumer: d, config: {partition.assignment.strategy: [roundrobin, range]}}
  - {at: 17.55s, do: add, group: billing, consumer: e, config: {partition.assignment.strategy: range}}
  - {at: 20.05s, do: set-rate, producer: shop, rate: 0}
