title: A month of a large group
duration: 30d
topics: [{name: orders, partitions: 48}]
producers: [{name: shop, topic: orders, rate: 1000}]
groups: [{id: billing, subscribe: orders, consumers: 12, app: {processing: 0.2ms}}]
