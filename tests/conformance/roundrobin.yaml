title: Round-robin over two topics, to which not everyone subscribes
duration: 20s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 5}
  - {name: refunds, partitions: 3, records: 10}
producers:
  - {name: shop, topic: orders, rate: 20}
groups:
  - id: billing
    subscribe: [orders, refunds]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      partition.assignment.strategy: roundrobin
    consumers:
      - {name: a}
      - {name: b, start: 1s, subscribe: [orders]}
      - {name: c, start: 1.5s}
timeline:
  - {at: 9.55s, do: stop, consumer: c}
  - {at: 13.05s, do: set-rate, producer: shop, rate: 0}
