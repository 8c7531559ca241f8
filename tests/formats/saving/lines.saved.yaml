# Billing, as it runs in production.
---
version: 4
groups:
- id: billing        # 결제
  subscribe: orders
  config:
    sasl.jaas.config: >-
      org.apache.kafka.common.security.plain.PlainLoginModule required
      username="billing" password="SECRET # 1";
    'max.poll.records': 1,000
  consumers: [a, b]

timeline:
- at: 1s
  do: add-topic
  name: first
  partitions: 1
# Not in the order of time.
- at: 0.5m
  do: set
  consumer: b
  config: {ssl.key.password: 'it''s SECRET'}   # rotated
  # max.poll.records: 5
- at: 1m
  do: add-topic
  name: last
  partitions: 1
- {at: 5000, do: stop, consumer: b}
- {at: 10000, do: START, consumer: b}  # and back

topics:
- {name: orders, partitions: 2, records: 1,000, config: {cleanup.policy: delete}}
duration: 61s   # one minute
bookmarks:
  - {at: 2s, name: "Here, too"}
# The end.
