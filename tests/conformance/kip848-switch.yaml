title: An emptied group changes protocol in both directions, and keeps its offsets
duration: 22s
cluster:
  brokers: 1
  config:
    group.consumer.min.session.timeout.ms: 6000
    group.consumer.session.timeout.ms: 6000
    group.consumer.min.heartbeat.interval.ms: 2000
    group.consumer.heartbeat.interval.ms: 2000
topics:
  - {name: orders, partitions: 6, records: 5}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      group.protocol: classic
    consumers:
      - {name: a}
timeline:
  - {at: 5.5s, do: stop, consumer: a}
  - {at: 6.5s, do: set, group: billing, config: {group.protocol: consumer}}
  - {at: 7s, do: start, consumer: a}
  - {at: 9s, do: produce, topic: orders, count: 12}
  - {at: 10.7s, do: stop, consumer: a}
  - {at: 12s, do: set, group: billing, config: {group.protocol: classic}}
  - {at: 13s, do: start, consumer: a}
