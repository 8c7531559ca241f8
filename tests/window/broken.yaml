topics: [{name: orders}]
groups:
  - id: billing
    subscribe: [order]
