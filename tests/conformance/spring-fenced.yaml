title: "A fenced Spring container stops"
duration: 14s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 2}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      group.instance.id: "${name}"
    app: {client: spring, processing: 10ms}
    consumers: [{name: a}, {name: b, start: 1s}]
timeline:
  - {at: 8.55s, do: add, group: billing, consumer: twin, config: {group.instance.id: b}}
  - {at: 11.55s, do: produce, topic: orders, partition: 1, count: 5}
