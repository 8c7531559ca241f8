title: An administrator removes a static member that has stopped
duration: 15s
cluster:
  brokers: 1
  config:
    group.initial.rebalance.delay.ms: 1000
topics:
  - {name: orders, partitions: 6, records: 5}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      group.instance.id: "${name}"
    consumers:
      - {name: a}
      - {name: b, start: 0.4s}
timeline:
  - {at: 3.5s, do: stop, consumer: b}
  - {at: 5.5s, do: remove-member, group: billing, instance: nobody}
  - {at: 6.3s, do: remove-member, group: billing, instance: b}
