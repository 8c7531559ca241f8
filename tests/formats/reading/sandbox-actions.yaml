topics: []
groups: []
timeline:
- {at: 1s, do: set-cluster, config: {group.initial.rebalance.delay.ms: 0}}
- {at: 1s, do: add-topic, name: t, partitions: 2}
- {at: 1s, do: add-producer, name: p, topic: t, rate: 10}
- {at: 1s, do: add-group, group: g, subscribe: t, config: {auto.offset.reset: earliest}}
- {at: 1s, do: add, group: g, consumer: a}
