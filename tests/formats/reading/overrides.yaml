topics: [{name: t}]
groups:
  - id: g
    subscribe: t
    config: {group.instance.id: 'i-${name}', max.poll.records: 7}
    consumers: [a, {name: b, config: {group.instance.id: null}}]
  - {id: h, subscribe: t, consumers: 1}
  - {id: i, subscribe: t, consumers: 1}
