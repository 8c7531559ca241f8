title: A commit by a member that was fenced in mid-batch meets STALE_MEMBER_EPOCH
duration: 24s
cluster:
  brokers: 1
  config:
    group.consumer.min.session.timeout.ms: 6000
    group.consumer.session.timeout.ms: 20000
    group.consumer.min.heartbeat.interval.ms: 1000
    group.consumer.heartbeat.interval.ms: 2000
topics:
  - {name: orders, partitions: 2}
  - {name: events, partitions: 2}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      group.protocol: consumer
      request.timeout.ms: 4000
    app: {processing: 400ms, commit: sync}
    consumers:
      - {name: a, subscribe: [orders]}
      - {name: b, start: 3.2s, subscribe: [events]}
      - {name: c, start: 7.2s, subscribe: [events]}
timeline:
  - {at: 3s, do: drop-message, consumer: a, response: ConsumerGroupHeartbeat}
  - {at: 3s, do: drop-message, consumer: a, response: ConsumerGroupHeartbeat}
  - {at: 10.5s, do: produce, topic: orders, count: 10, partition: 0}
