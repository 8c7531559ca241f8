# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: ef6c59b53f99e4058a6cc7bf64a52f86a0901e58f2d042c517e0c47735bbfccc
topic_ids: {orders: GjyFiq3JRWamBvJH3rbECw}
events:
- {at: 1, consumer: a, event: started}
- {at: 48, consumer: a, event: join, member: KsTzBFFnRju74L8dnZnnpQ}
- {at: 56, group: mailers, event: group-epoch, epoch: 2}
- {at: 58, group: mailers, event: target, epoch: 2, assignor: simple, assignment: {KsTzBFFnRju74L8dnZnnpQ: []}}
- {at: 59, group: mailers, event: reconciled, member: KsTzBFFnRju74L8dnZnnpQ, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 1042, group: mailers, event: group-epoch, epoch: 3}
- {at: 1042, group: mailers, event: target, epoch: 3, assignor: simple, assignment: {KsTzBFFnRju74L8dnZnnpQ: [orders-0]}}
- {at: 1043, group: mailers, event: reconciled, member: KsTzBFFnRju74L8dnZnnpQ, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 1918, consumer: a, event: delivered, partition: orders-0, offset: 0, count: 3, delivery: 1}
- {at: 2201, consumer: b, event: started}
- {at: 2225, consumer: b, event: join, member: bmLBnPVkTUycALWYl8MmCQ}
- {at: 2256, group: mailers, event: group-epoch, epoch: 4}
- {at: 2265, group: mailers, event: target, epoch: 4, assignor: simple, assignment: {KsTzBFFnRju74L8dnZnnpQ: [orders-0], bmLBnPVkTUycALWYl8MmCQ: [orders-0]}}
- {at: 2265, group: mailers, event: reconciled, member: bmLBnPVkTUycALWYl8MmCQ, epoch: 4, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 2293, consumer: b, event: delivered, partition: orders-0, offset: 3, count: 3, delivery: 1}
- {at: 2550, group: mailers, event: reconciled, member: KsTzBFFnRju74L8dnZnnpQ, epoch: 4, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 3729, consumer: b, event: delivered, partition: orders-0, offset: 6, count: 3, delivery: 1}
- {at: 4034, consumer: a, event: delivered, partition: orders-0, offset: 9, count: 3, delivery: 1}
- {at: 5158, consumer: b, event: delivered, partition: orders-0, offset: 12, count: 3, delivery: 1}
- {at: 6142, consumer: a, event: delivered, partition: orders-0, offset: 15, count: 3, delivery: 1}
commits: []
processed:
- {at: 2620, until: 4020, consumer: a, partition: orders-0, first: 0, end: 3}
- {at: 2763, until: 3704, consumer: b, partition: orders-0, first: 3, end: 6}
- {at: 4200, until: 5140, consumer: b, partition: orders-0, first: 6, end: 9}
- {at: 4734, until: 6135, consumer: a, partition: orders-0, first: 9, end: 12}
- {at: 5629, until: 6570, consumer: b, partition: orders-0, first: 12, end: 15}
- {at: 6842, until: 8244, consumer: a, partition: orders-0, first: 15, end: 18}
log_start: {}
log_end: {orders-0: 18}
groups:
- {group: mailers, coordinator: 1, committed: {orders-0: 15}, records: {processed: 18, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 3}
describe:
- group: mailers
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  START-OFFSET  LAG'
  - 'mailers         orders          0          15            0'
  stderr: []
- group: mailers
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH  START-OFFSET  LAG'
  - 'mailers         orders          0          0             15            0'
  stderr: []
- group: mailers
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  ASSIGNMENT'
  - 'mailers         KsTzBFFnRju74L8dnZnnpQ /127.0.0.1      a               1            orders:0'
  - 'mailers         bmLBnPVkTUycALWYl8MmCQ /127.0.0.1      b               1            orders:0'
  stderr: []
- group: mailers
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  MEMBER-EPOCH  ASSIGNMENT'
  - 'mailers         KsTzBFFnRju74L8dnZnnpQ /127.0.0.1      a               1            4             orders:0'
  - 'mailers         bmLBnPVkTUycALWYl8MmCQ /127.0.0.1      b               1            4             orders:0'
  stderr: []
- group: mailers
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           #MEMBERS'
  - 'mailers         127.0.0.1:29380  (1)      Stable          2'
  stderr: []
- group: mailers
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           GROUP-EPOCH  ASSIGNMENT-EPOCH  #MEMBERS'
  - 'mailers         127.0.0.1:29380  (1)      Stable          4            4                 2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 27714
