title: One of each
duration: 100s
topics: [{name: orders, partitions: 4}, {name: mail, partitions: 1}]
producers: [{name: shop, topic: orders, rate: 20}]
groups:
  - id: billing
    subscribe: [orders]
    config: {client.id: "${name}", auto.offset.reset: earliest, session.timeout.ms: 10000}
    committed: {orders-0: 0, orders-1: 0, orders-2: 0, orders-3: 0}
    consumers:
      - {name: a, assignment: [orders-0, orders-1]}
      - {name: b, assignment: [orders-2, orders-3]}
  - id: mailer
    subscribe: [mail]
    app: {commit: before-processing, processing: 1s}
    committed: {mail-0: 0}
    consumers: [{name: m, assignment: [mail-0]}]
timeline:
  - {at: 19s, do: kill, consumer: b}
  - {at: 50s, do: add, group: billing, consumer: c}
  - {at: 65s, do: produce, topic: mail, count: 10}
  - {at: 69.5s, do: kill, consumer: m}
