title: A static member that was killed cannot return until its session ends
duration: 20s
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
      group.protocol: consumer
      group.instance.id: "${name}"
    app: {restart-after: 5s}
    consumers:
      - {name: a}
timeline:
  - {at: 3.2s, do: kill, consumer: a}
  - {at: 4.2s, do: start, consumer: a}
