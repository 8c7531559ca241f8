title: A KIP-848 join on the defaults takes a heartbeat of the owner, then one of the newcomer
duration: 24s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 6}
producers:
  - {name: shop, topic: orders, rate: 30}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      group.protocol: consumer
    consumers:
      - {name: a}
      - {name: b, start: 7.5s}
timeline:
  - {at: 16.05s, do: set-rate, producer: shop, rate: 0}
