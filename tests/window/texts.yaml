title: Texts
topics: [{name: texts, partitions: 1, records: 500, labels: ["<b>Ann</b>: text ${offset}"]}]
groups:
  - id: lag
    subscribe: [texts]
    app: {processing: 100ms}
    committed: {texts-0: 0}
    consumers: [{name: c1, assignment: [texts-0]}, {name: c2, assignment: []}]
