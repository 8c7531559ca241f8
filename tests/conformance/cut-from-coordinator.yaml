title: A consumer cut off from only its coordinator reads partitions that have been reassigned
duration: 23s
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
      session.timeout.ms: 6500
      heartbeat.interval.ms: 2000
      auto.commit.interval.ms: 15000
    consumers:
      - {name: a}
      - {name: b, start: 1s}
timeline:
  - {at: 8.55s, do: disconnect, consumer: b, from: coordinator}
  - {at: 17.55s, do: set-rate, producer: shop, rate: 0}
  - {at: 18.1s, do: reconnect, consumer: b}
