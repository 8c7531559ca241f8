# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 20586b540f99688a6a6eac4919ae242e83c6bbbef29702fa93e5344f0ac21729
topic_ids: {orders: mgwgW373RnqQ07p1u98hmQ}
events:
- {at: 1, consumer: a, event: started}
- {at: 31, consumer: a, event: join, member: Z8lCYSHYQZuLfp2Ytp4tKg}
- {at: 38, group: mailers, event: group-epoch, epoch: 2}
- {at: 38, group: mailers, event: target, epoch: 2, assignor: simple, assignment: {Z8lCYSHYQZuLfp2Ytp4tKg: []}}
- {at: 42, group: mailers, event: reconciled, member: Z8lCYSHYQZuLfp2Ytp4tKg, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 1026, group: mailers, event: group-epoch, epoch: 3}
- {at: 6026, group: mailers, event: target, epoch: 3, assignor: simple, assignment: {Z8lCYSHYQZuLfp2Ytp4tKg: [orders-0, orders-1]}}
- {at: 6027, group: mailers, event: reconciled, member: Z8lCYSHYQZuLfp2Ytp4tKg, epoch: 3, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 7017, consumer: a, event: delivered, partition: orders-0, offset: 5, count: 3, delivery: 1}
- {at: 7019, consumer: a, event: delivered, partition: orders-1, offset: 5, count: 3, delivery: 1}
commits: []
processed:
- {at: 7029, until: 7050, consumer: a, partition: orders-0, first: 5, end: 8}
- {at: 7059, until: 7081, consumer: a, partition: orders-1, first: 5, end: 8}
log_start: {}
log_end: {orders-0: 8, orders-1: 8}
groups:
- {group: mailers, coordinator: 1, committed: {orders-0: 5, orders-1: 5}, records: {processed: 6, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 10, pending: 0}, pace: 6}
describe:
- group: mailers
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  START-OFFSET  LAG'
  - 'mailers         orders          0          5             0'
  - 'mailers         orders          1          5             0'
  stderr: []
- group: mailers
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH  START-OFFSET  LAG'
  - 'mailers         orders          0          0             5             0'
  - 'mailers         orders          1          0             5             0'
  stderr: []
- group: mailers
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  ASSIGNMENT'
  - 'mailers         Z8lCYSHYQZuLfp2Ytp4tKg /127.0.0.1      a               2            orders:0,1'
  stderr: []
- group: mailers
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  MEMBER-EPOCH  ASSIGNMENT'
  - 'mailers         Z8lCYSHYQZuLfp2Ytp4tKg /127.0.0.1      a               2            3             orders:0,1'
  stderr: []
- group: mailers
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           #MEMBERS'
  - 'mailers         127.0.0.1:28983  (1)      Stable          1'
  stderr: []
- group: mailers
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           GROUP-EPOCH  ASSIGNMENT-EPOCH  #MEMBERS'
  - 'mailers         127.0.0.1:28983  (1)      Stable          3            3                 1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 26399
