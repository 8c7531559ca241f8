title: A member that is removed while its SyncGroup is held gets an answer
description: broker 1 answers SyncGroup of c UNKNOWN_MEMBER_ID
topics:
  - {name: t, partitions: 3}
groups:
  - id: g
    subscribe: [t]
    config: {group.instance.id: "${name}", session.timeout.ms: 10000, heartbeat.interval.ms: 1000}
    consumers:
      - {name: a, assignment: [t-0, t-1]}
      - {name: x, assignment: [t-2]}
timeline:
  # The rebalance waits for x, and a's close() waits behind its JoinGroup.
  - {at: 1s, do: kill, consumer: x}
  - {at: 2s, do: add, group: g, consumer: b}
  - {at: 4s, do: switch-protocol, group: g, to: eager}
  # c comes too late to be stopped. It is waiting for the leader's plan when the switch removes everybody.
  - {at: 5s, do: add, group: g, consumer: c}
  - {at: 5s, do: delay-message, consumer: a, response: JoinGroup, by: 1s}
