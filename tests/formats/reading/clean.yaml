title: 주문
topics:
  - {name: t, partitions: 2, records: 1000}
groups:
  - id: g
    subscribe: [t]
    consumers: 2
    config:
      max.poll.records: 5
timeline:
  - {at: 45s, do: kill, consumer: c2}
