# Each kind of value that a message can quote, at the end of a line.
seed: 1
duration: 1m
cluster:
  config: {group.max.size: 9}
topics:
  - name: t
    records: [1]
producers:
  - topic: t
    rate: 1
    keys:
      a: 1
groups:
  - id: g
    subscribe: [t]
    config:
      max.poll.records: 5
      auto.offset.reset: earliest
      partition.assignment.strategy: [range]
      group.instance.id: i
    app:
      processing: 1ms
    committed:
      t-0: 1
    consumers:
      - name: a
        assignment: [t-0]
timeline:
  - at: 1s
    do: kill
    consumer: a
  - {at: 2s, do: reset-offsets, group: g, to: latest}
