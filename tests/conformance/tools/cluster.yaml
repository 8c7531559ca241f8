title: The cluster that the command lines in commands.txt meet
duration: 10s
cluster:
  brokers: 1
  config:
    group.initial.rebalance.delay.ms: 0
    offsets.topic.num.partitions: 2
    num.partitions: 2
    log.retention.hours: 48
    log.roll.ms: 86400000
    group.consumer.min.heartbeat.interval.ms: 1000
    group.consumer.heartbeat.interval.ms: 1000
    group.consumer.max.heartbeat.interval.ms: 50000
topics:
  - {name: orders, partitions: 3, records: [100, 80, 60]}
  - {name: payments, partitions: 2, records: [10, 0]}
  - {name: audit.log, partitions: 1, config: {retention.ms: 3600000}}
groups:
  - {id: billing, subscribe: [orders], committed: {orders-0: 40, orders-1: 30, payments-0: 5}}
  - {id: reports-for-the-accountants, subscribe: [orders], committed: {orders-2: 500}}
  - id: live
    subscribe: [payments]
    config: {client.id: "${name}"}
    app: {commit: never}
    committed: {payments-0: 10, orders-0: 1}
    consumers: [{name: a}]
  - id: modern
    subscribe: [payments]
    config: {client.id: "${name}", group.protocol: consumer}
    app: {commit: never}
    committed: {payments-0: 10}
    consumers: [{name: b}]
