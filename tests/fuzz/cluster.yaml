# What the console's commands run against: a group that is consuming, and one that is empty and so can be reset.
topics: [{name: orders, partitions: 3, records: 50}]
groups:
  - {id: billing, subscribe: [orders], consumers: 2}
  - {id: idle, subscribe: [orders], committed: {orders-0: 5}}
