title: <b>Names stay text</b>
topics: [{name: orders, partitions: 300}]
producers: [{topic: orders, rate: 3000}]
groups: [{id: <i>g</i>, subscribe: orders, consumers: 60, app: {processing: 1ms}}]
