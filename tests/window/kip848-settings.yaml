title: Whose setting it is
duration: 3m
cluster:
  config:
    group.consumer.max.size: 2
topics:
  - {name: orders, partitions: 2}
groups:
  - id: billing
    subscribe: [orders]
    config: {group.protocol: consumer}
    consumers:
      - {name: c1, assignment: [orders-0]}
      - {name: c2, assignment: [orders-1]}
