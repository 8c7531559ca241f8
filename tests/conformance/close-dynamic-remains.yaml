title: A dynamic member that closes with REMAIN_IN_GROUP keeps its place until its session ends
duration: 18s
cluster:
  brokers: 1
  config:
    group.initial.rebalance.delay.ms: 1000
topics:
  - {name: orders, partitions: 6, records: 5}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6000
      heartbeat.interval.ms: 1700
    app: {on-close: remain-in-group}
    consumers:
      - {name: a}
      - {name: b, start: 0.4s, config: {heartbeat.interval.ms: 2300}}
timeline:
  - {at: 5s, do: stop, consumer: b}
