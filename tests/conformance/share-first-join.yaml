title: On defaults, the first member gets its partitions with its second heartbeat
duration: 13s
cluster:
  brokers: 1
topics:
  - {name: orders, partitions: 2, records: 5}
groups:
  - id: mailers
    type: share
    subscribe: [orders]
    config:
      client.id: "${name}"
    consumers:
      - {name: a}
timeline:
  - {at: 7s, do: produce, topic: orders, count: 6}
