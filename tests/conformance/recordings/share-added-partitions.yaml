# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 5251dd43463fcb801c6118c3b55b30777847f3e10fb7c1aea9fb29b3aadd3551
topic_ids: {orders: 9sP1InjRRSGzRRvhoggmZg}
events:
- {at: 1, consumer: a, event: started}
- {at: 39, consumer: a, event: join, member: Y2N4eaA1QbqDig91T5t8Xg}
- {at: 49, group: mailers, event: group-epoch, epoch: 2}
- {at: 49, group: mailers, event: target, epoch: 2, assignor: simple, assignment: {Y2N4eaA1QbqDig91T5t8Xg: []}}
- {at: 53, group: mailers, event: reconciled, member: Y2N4eaA1QbqDig91T5t8Xg, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 1041, group: mailers, event: group-epoch, epoch: 3}
- {at: 1042, group: mailers, event: target, epoch: 3, assignor: simple, assignment: {Y2N4eaA1QbqDig91T5t8Xg: [orders-0]}}
- {at: 1043, group: mailers, event: reconciled, member: Y2N4eaA1QbqDig91T5t8Xg, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 4059, group: mailers, event: group-epoch, epoch: 4}
- {at: 4060, group: mailers, event: target, epoch: 4, assignor: simple, assignment: {Y2N4eaA1QbqDig91T5t8Xg: [orders-0]}}
- {at: 4060, group: mailers, event: reconciled, member: Y2N4eaA1QbqDig91T5t8Xg, epoch: 4, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 5561, group: mailers, event: group-epoch, epoch: 5}
- {at: 5561, group: mailers, event: target, epoch: 5, assignor: simple, assignment: {Y2N4eaA1QbqDig91T5t8Xg: [orders-0, orders-1, orders-2]}}
- {at: 5562, group: mailers, event: reconciled, member: Y2N4eaA1QbqDig91T5t8Xg, epoch: 5, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 6122, consumer: a, event: delivered, partition: orders-2, offset: 0, count: 4, delivery: 1}
commits: []
processed:
- {at: 6132, until: 6163, consumer: a, partition: orders-2, first: 0, end: 4}
log_start: {}
log_end: {orders-0: 0, orders-1: 0, orders-2: 4}
groups:
- {group: mailers, coordinator: 1, committed: {orders-1: 0, orders-2: 0}, records: {processed: 4, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 4}
describe:
- group: mailers
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  START-OFFSET  LAG'
  - 'mailers         orders          0          -             -'
  - 'mailers         orders          1          0             0'
  - 'mailers         orders          2          0             0'
  stderr: []
- group: mailers
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH  START-OFFSET  LAG'
  - 'mailers         orders          0          -             -             -'
  - 'mailers         orders          1          0             0             0'
  - 'mailers         orders          2          0             0             0'
  stderr: []
- group: mailers
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  ASSIGNMENT'
  - 'mailers         Y2N4eaA1QbqDig91T5t8Xg /127.0.0.1      a               3            orders:0,1,2'
  stderr: []
- group: mailers
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  MEMBER-EPOCH  ASSIGNMENT'
  - 'mailers         Y2N4eaA1QbqDig91T5t8Xg /127.0.0.1      a               3            5             orders:0,1,2'
  stderr: []
- group: mailers
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           #MEMBERS'
  - 'mailers         127.0.0.1:21913  (1)      Stable          1'
  stderr: []
- group: mailers
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           GROUP-EPOCH  ASSIGNMENT-EPOCH  #MEMBERS'
  - 'mailers         127.0.0.1:21913  (1)      Stable          5            5                 1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 26101
