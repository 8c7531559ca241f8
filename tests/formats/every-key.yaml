# Every key and action, with names that YAML needs to quote.
title: "null"
description: "two\nlines: #é\n```"
seed: -3
duration: 90.0005s
cluster: {brokers: 2, latency: 0.2ms, config: {group.max.size: 9}}
topics: [{name: t, partitions: 2, records: [1, 2], labels: ["Ann: order ${offset}", "민지", "12"], config: {retention.ms: -1}}, {name: "123", partitions: 3, records: 4}]
producers:
  - {name: p, topic: t, rate: 0.000001, keys: {"a, b": 0.5, "~": 2, "": 1}, record-size: 7}
  - {topic: t, rate: 10, keys: none, daily-peak: 3, day: 10m}
  - {topic: t, rate: 0, keys: 12}
groups:
  - {id: empty, kubernetes: {kind: StatefulSet, readinessProbe: {periodSeconds: 5}}}
  - id: "<b>g: {x}"
    subscribe: [t]
    config: {client.id: "${name}?"}
    app: {workers: 2}
    committed: {t-1: 2}
    consumers: [{name: a, assignment: [t-0], concurrency: 2}, {name: "b ", assignment: []}, {name: c, start: 1m, config: {client.id: null}, subscribe: ["123"]}]
timeline:
  - {at: 1s, do: add-group, group: h, subscribe: [t]}
  - {at: 1s, do: add, group: h, consumer: d, concurrency: 3, app: {processing: {median: 1s, p99: 2s}}}
  - {at: 1s, do: restart, consumer: c, after: 2s}
  - {at: 1s, do: disconnect, consumer: c, from: coordinator}
  - {at: 1s, do: set, consumer: c, config: {client.id: ""}}
  - {at: 1s, do: set, group: h, app: {commit: sync}}
  - {at: 1s, do: produce, topic: t, count: 3, key: ""}
  - {at: 1s, do: produce, topic: t, count: 3, partition: 0, label: "Bob: #1"}
  - {at: 1s, do: set-rate, producer: p, rate: 2.5}
  - {at: 1s, do: set-rate, producer: p, rate: 9, over: 1m, for: 2m}
  - {at: 1s, do: freeze, consumer: c, for: 3s}
  - {at: 1s, do: slow-downstream, group: h, times: 3, for: 1m}
  - {at: 1s, do: stop-downstream, group: h}
  - {at: 1s, do: restore-downstream, group: h}
  - {at: 1s, do: add-topic, name: u, partitions: 2}
  - {at: 1s, do: add-producer, name: q, topic: u, rate: 1}
  - {at: 1s, do: set-cluster, config: {group.max.size: null}}
  - {at: 1s, do: set-topic, topic: u, config: {retention.ms: 5}}
  - {at: 1s, do: add-partitions, topic: u, total: 4}
  - {at: 1s, do: poison, topic: t, partition: 1, offset: 8}
  - {at: 1s, do: rolling-restart, group: h, every: 5s, after: 1s, config: {max.poll.records: 1}}
  - {at: 1s, do: switch-protocol, group: h, to: consumer}
  - {at: 1s, do: kill-broker, broker: 2}
  - {at: 1s, do: start-broker, broker: 2}
  - {at: 1s, do: reset-offsets, group: h, to: latest}
  - {at: 1s, do: reset-offsets, group: h, to: 4, topic: t}
  - {at: 1s, do: reset-offsets, group: h, shift-by: -4, topic: t, partitions: [1]}
  - {at: 1s, do: drop-message, consumer: c, request: JoinGroup}
  - {at: 1s, do: switch-protocol, group: h, to: eager, way: rolling, every: 3s, after: 1s}
  - {at: 1s, do: add-group, group: s, type: share, subscribe: [t]}
  - {at: 1s, do: delete-offsets, group: h, topic: t, partitions: [1]}
  - {at: 1s, do: remove-member, group: h, instance: i}
  - {at: 1s, do: delete-group, group: h}
  - {at: 1h, do: delete-topic, topic: u}
  - {at: 2h, do: delay-message, consumer: c, response: Fetch, by: 1.5s}
