title: A librdkafka member goes on in a converted group
duration: 17s
cluster:
  brokers: 1
  config:
    group.initial.rebalance.delay.ms: 1000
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
    consumers:
      - {name: a, config: {heartbeat.interval.ms: 1700}, app: {client: librdkafka}}
timeline:
  - {at: 4s, do: add, group: billing, consumer: n, config: {group.protocol: consumer}}
  - {at: 9s, do: produce, topic: orders, count: 12}
