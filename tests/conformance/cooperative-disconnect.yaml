title: A cooperative member that is cut off loses its partitions, and gets some back
duration: 28s
cluster:
  brokers: 1
topics:
  - {name: orders, partitions: 6, records: 5}
producers:
  - {name: shop, topic: orders, rate: 10}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      partition.assignment.strategy: cooperative-sticky
      auto.commit.interval.ms: 60000
    consumers:
      - {name: a}
      - {name: b, start: 1s}
timeline:
  - {at: 8.4s, do: disconnect, consumer: b}
  - {at: 18.5s, do: reconnect, consumer: b}
  - {at: 21s, do: set-rate, producer: shop, rate: 0}
