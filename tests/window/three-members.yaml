# The test fills in the actions and more settings.
topics: [{name: t, partitions: 3}]
producers: [{topic: t, rate: 6}]
timeline: [%1]
groups:
  - id: g
    subscribe: [t]
    config: {client.id: '${name}', %2}
    committed: {t-0: 0, t-1: 0, t-2: 0}
    consumers:
      - {name: a, assignment: [t-0]}
      - {name: b, assignment: [t-1]}
      - {name: c, assignment: [t-2]}
