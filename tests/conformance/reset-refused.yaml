title: A reset is refused until the sessions of closed static members have ended
duration: 17s
cluster: {brokers: 1}
topics:
  - {name: orders, partitions: 6, records: 5}
groups:
  - id: billing
    subscribe: [orders]
    config:
      client.id: "${name}"
      auto.offset.reset: earliest
      session.timeout.ms: 6500
      heartbeat.interval.ms: 1000
      group.instance.id: "${name}"
    consumers:
      - {name: a}
timeline:
  - {at: 5.5s, do: stop, consumer: a}
  - {at: 7.5s, do: reset-offsets, group: billing, to: earliest}
  - {at: 14.5s, do: reset-offsets, group: billing, to: earliest}
