# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: f9243c1f2b7f4e531be3c93707a904cac4f3053a0afa47ed4d56d9ff3d8dcaa8
topic_ids: {orders: RIZyiye8RaCdyiRGGISlbw, refunds: YTfI9JgDTuayhxjRmGeLhw}
events:
- {at: 1, consumer: a, event: started}
- {at: 74, group: mailers, event: group-epoch, epoch: 2}
- {at: 74, group: mailers, event: target, epoch: 2, assignor: simple, assignment: {X1WjKV6vRHeuhek2SOdYtQ: []}}
- {at: 76, consumer: a, event: join, member: X1WjKV6vRHeuhek2SOdYtQ}
- {at: 81, group: mailers, event: reconciled, member: X1WjKV6vRHeuhek2SOdYtQ, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 1056, group: mailers, event: group-epoch, epoch: 3}
- {at: 1057, group: mailers, event: target, epoch: 3, assignor: simple, assignment: {X1WjKV6vRHeuhek2SOdYtQ: [orders-0, orders-1, orders-2]}}
- {at: 1060, group: mailers, event: reconciled, member: X1WjKV6vRHeuhek2SOdYtQ, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 2200, consumer: b, event: started}
- {at: 2249, consumer: b, event: join, member: kQT6l1MJRAadyxAIHfKpyA}
- {at: 2273, group: mailers, event: group-epoch, epoch: 4}
- {at: 2279, group: mailers, event: target, epoch: 4, assignor: simple, assignment: {X1WjKV6vRHeuhek2SOdYtQ: [orders-1, orders-2], kQT6l1MJRAadyxAIHfKpyA: [orders-0]}}
- {at: 2280, group: mailers, event: reconciled, member: kQT6l1MJRAadyxAIHfKpyA, epoch: 4, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 2307, group: mailers, event: group-epoch, epoch: 5}
- {at: 2307, group: mailers, event: target, epoch: 5, assignor: simple, assignment: {X1WjKV6vRHeuhek2SOdYtQ: [orders-1, orders-2], kQT6l1MJRAadyxAIHfKpyA: [orders-0, refunds-0]}}
- {at: 2310, group: mailers, event: reconciled, member: kQT6l1MJRAadyxAIHfKpyA, epoch: 5, state: STABLE, assigned: [orders-0, refunds-0], revoking: []}
- {at: 2569, group: mailers, event: reconciled, member: X1WjKV6vRHeuhek2SOdYtQ, epoch: 5, state: STABLE, assigned: [orders-1, orders-2], revoking: []}
- {at: 5600, consumer: c, event: started}
- {at: 5638, consumer: c, event: join, member: 7VsLV67zSJ6WVW64EPnsrQ}
- {at: 5663, group: mailers, event: group-epoch, epoch: 6}
- {at: 5663, group: mailers, event: target, epoch: 6, assignor: simple, assignment: {7VsLV67zSJ6WVW64EPnsrQ: [refunds-0], X1WjKV6vRHeuhek2SOdYtQ: [orders-1, orders-2], kQT6l1MJRAadyxAIHfKpyA: [orders-0, refunds-0]}}
- {at: 5664, group: mailers, event: reconciled, member: 7VsLV67zSJ6WVW64EPnsrQ, epoch: 6, state: STABLE, assigned: [refunds-0], revoking: []}
- {at: 5823, group: mailers, event: reconciled, member: kQT6l1MJRAadyxAIHfKpyA, epoch: 6, state: STABLE, assigned: [orders-0, refunds-0], revoking: []}
- {at: 7098, group: mailers, event: reconciled, member: X1WjKV6vRHeuhek2SOdYtQ, epoch: 6, state: STABLE, assigned: [orders-1, orders-2], revoking: []}
commits: []
processed: []
log_start: {}
log_end: {orders-0: 0, orders-1: 0, orders-2: 0, refunds-0: 0}
groups:
- {group: mailers, coordinator: 1, committed: {}, records: {processed: 0, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 0}
describe:
- group: mailers
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  START-OFFSET  LAG'
  - 'mailers         orders          0          -             -'
  - 'mailers         orders          1          -             -'
  - 'mailers         orders          2          -             -'
  - 'mailers         refunds         0          -             -'
  stderr: []
- group: mailers
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH  START-OFFSET  LAG'
  - 'mailers         orders          0          -             -             -'
  - 'mailers         orders          1          -             -             -'
  - 'mailers         orders          2          -             -             -'
  - 'mailers         refunds         0          -             -             -'
  stderr: []
- group: mailers
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  ASSIGNMENT'
  - 'mailers         7VsLV67zSJ6WVW64EPnsrQ /127.0.0.1      c               1            refunds:0'
  - 'mailers         X1WjKV6vRHeuhek2SOdYtQ /127.0.0.1      a               2            orders:1,2'
  - 'mailers         kQT6l1MJRAadyxAIHfKpyA /127.0.0.1      b               2            orders:0;refunds:0'
  stderr: []
- group: mailers
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  MEMBER-EPOCH  ASSIGNMENT'
  - 'mailers         7VsLV67zSJ6WVW64EPnsrQ /127.0.0.1      c               1            6             refunds:0'
  - 'mailers         X1WjKV6vRHeuhek2SOdYtQ /127.0.0.1      a               2            6             orders:1,2'
  - 'mailers         kQT6l1MJRAadyxAIHfKpyA /127.0.0.1      b               2            6             orders:0;refunds:0'
  stderr: []
- group: mailers
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           #MEMBERS'
  - 'mailers         127.0.0.1:20616  (1)      Stable          3'
  stderr: []
- group: mailers
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           GROUP-EPOCH  ASSIGNMENT-EPOCH  #MEMBERS'
  - 'mailers         127.0.0.1:20616  (1)      Stable          6            6                 3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 23185
