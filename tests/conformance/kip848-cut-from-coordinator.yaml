title: A member cut off from its coordinator reads on, and is fenced when it gets through
duration: 29s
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
    consumers:
      - {name: a}
      - {name: b, start: 3s}
timeline:
  - {at: 8.3s, do: disconnect, consumer: b, from: coordinator}
  - {at: 19.2s, do: reconnect, consumer: b}
  - {at: 17.55s, do: set-rate, producer: shop, rate: 0}
