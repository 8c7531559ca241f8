title: Asynchronous commits under KIP-848, through a join and a kill
duration: 21s
cluster:
  brokers: 1
  config:
    group.consumer.min.session.timeout.ms: 6000
    group.consumer.session.timeout.ms: 6000
    group.consumer.min.heartbeat.interval.ms: 2000
    group.consumer.heartbeat.interval.ms: 2000
topics:
  - {name: orders, partitions: 6}
producers:
  - {name: shop, topic: orders, rate: 30}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      group.protocol: consumer
    app: {commit: async}
    consumers:
      - {name: a}
      - {name: b, start: 3s}
timeline:
  - {at: 9.65s, do: kill, consumer: a}
  - {at: 19.05s, do: set-rate, producer: shop, rate: 0}
