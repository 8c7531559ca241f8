title: A member drops a withdrawn grant even if its new epoch comes without an assignment
description: b assigned [] and holds [u-0 u-1]
cluster:
  config: {group.consumer.min.heartbeat.interval.ms: 500, group.consumer.heartbeat.interval.ms: 500}
topics:
  - {name: t}
  - {name: u, records: 6}
groups:
  - id: g
    subscribe: [t]
    config: {group.protocol: consumer, max.poll.records: 1}
    app: {processing: 6s}
    committed: {t-0: 0, u-0: 0}
    consumers:
      - {name: b, assignment: [u-0], subscribe: [t, u]}
      - {name: c, assignment: [t-0]}
timeline:
  # b polls every 6 s. It begins on u-1 at 6 s, and on t-0 at 12 s.
  - {at: 1s, do: add-partitions, topic: u, total: 2}
  - {at: 7s, do: stop, consumer: c}
  # It hears that t-0 is withdrawn only after that, while it still owes the acknowledgement of u-1.
  - {at: 10s, do: add, group: g, consumer: d}
  - {at: 10s, do: delay-message, consumer: b, response: ConsumerGroupHeartbeat, by: 3s}
