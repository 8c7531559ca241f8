title: "Without a commit, auto.offset.reset=error ends the program"
duration: 7s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 1, records: 5}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      auto.offset.reset: error
    app: {client: librdkafka}
    consumers: [{name: a}]
