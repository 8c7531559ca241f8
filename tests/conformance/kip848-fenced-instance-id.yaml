title: A static member that returns after another has taken its instance id fails
duration: 18s
cluster:
  brokers: 1
  config:
    group.consumer.min.session.timeout.ms: 6000
    group.consumer.session.timeout.ms: 7300
    group.consumer.min.heartbeat.interval.ms: 1000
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
      group.instance.id: pod
    consumers:
      - {name: a}
      - {name: b, start: 11.5s}
timeline:
  - {at: 3.2s, do: disconnect, consumer: a}
  - {at: 13.4s, do: reconnect, consumer: a}
