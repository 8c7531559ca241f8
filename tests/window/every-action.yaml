# For wording.txt: the actions, and the rare events, that no recorded scenario has.
duration: 150s
cluster: {brokers: 2}
topics: [{name: t, partitions: 2}]
producers: [{name: p, topic: t, rate: 2}]
groups:
  - id: g
    subscribe: [t]
    config: {client.id: "${name}"}
    committed: {t-0: 0, t-1: 0}
    consumers: [{name: a, assignment: [t-0]}, {name: b, assignment: [t-1]}]
timeline:
  - {at: 1s, do: add-topic, name: u, partitions: 2}
  - {at: 1s, do: add-group, group: h, subscribe: [u]}
  - {at: 1s, do: reset-offsets, group: h, shift-by: -4, topic: u}
  - {at: 1s, do: produce, topic: u, count: 3, partition: 0}
  - {at: 1s, do: add-producer, name: q, topic: u, rate: 2}
  - {at: 1s, do: set-rate, producer: q, rate: 2.5}
  - {at: 1s, do: set-topic, topic: u, config: {retention.ms: 600000}}
  - {at: 1s, do: set-cluster, config: {group.max.size: 9}}
  - {at: 1s, do: poison, topic: u, partition: 1, offset: 8000}
  - {at: 1s, do: set, group: g, app: {commit: sync}}
  - {at: 1s, do: set, consumer: a, config: {max.poll.records: 7}}
  - {at: 1s, do: start, consumer: a}
  - {at: 2s, do: delay-message, consumer: a, request: Heartbeat, by: 1.5s}
  - {at: 2s, do: delay-message, consumer: b, response: Heartbeat, by: 500ms}
  - {at: 10s, do: drop-message, consumer: b, request: Heartbeat}
  - {at: 15s, do: add, group: h, consumer: c}
  - {at: 15s, do: throw, consumer: c}
  - {at: 15s, do: kill, consumer: c}
  - {at: 16s, do: rolling-restart, group: g, every: 5s, after: 1s, config: {max.poll.records: 1}}
  - {at: 50s, do: hang, consumer: a}
  - {at: 51s, do: stop, consumer: a}
  - {at: 52s, do: switch-protocol, group: g, to: cooperative}
  - {at: 70s, do: switch-protocol, group: g, to: eager}
  - {at: 90s, do: kill-broker, broker: 1}
  - {at: 91s, do: kill-broker, broker: 2}
  - {at: 105s, do: stop, consumer: b}
  - {at: 145s, do: start-broker, broker: 1}
