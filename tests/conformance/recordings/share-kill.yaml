# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: e3ebd2d44d590e4521c288717bd009623001ce7a68d72ddd2520a6c3f8a13d05
topic_ids: {orders: BOfhDhEMRBGb7_QMwItXHA}
events:
- {at: 1, consumer: a, event: started}
- {at: 50, consumer: a, event: join, member: z76ttBUxRO6XLVFbEUHDjw}
- {at: 73, group: mailers, event: group-epoch, epoch: 2}
- {at: 74, group: mailers, event: target, epoch: 2, assignor: simple, assignment: {z76ttBUxRO6XLVFbEUHDjw: []}}
- {at: 84, group: mailers, event: reconciled, member: z76ttBUxRO6XLVFbEUHDjw, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 1042, group: mailers, event: group-epoch, epoch: 3}
- {at: 1042, group: mailers, event: target, epoch: 3, assignor: simple, assignment: {z76ttBUxRO6XLVFbEUHDjw: [orders-0]}}
- {at: 1044, group: mailers, event: reconciled, member: z76ttBUxRO6XLVFbEUHDjw, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 1935, consumer: a, event: delivered, partition: orders-0, offset: 0, count: 6, delivery: 1}
- {at: 2201, consumer: b, event: started}
- {at: 2247, consumer: b, event: join, member: hG5eLzn5QlSwncctMgyqFw}
- {at: 2270, group: mailers, event: group-epoch, epoch: 4}
- {at: 2275, group: mailers, event: target, epoch: 4, assignor: simple, assignment: {hG5eLzn5QlSwncctMgyqFw: [orders-0], z76ttBUxRO6XLVFbEUHDjw: [orders-0]}}
- {at: 2275, group: mailers, event: reconciled, member: hG5eLzn5QlSwncctMgyqFw, epoch: 4, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 2557, group: mailers, event: reconciled, member: z76ttBUxRO6XLVFbEUHDjw, epoch: 4, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 4414, consumer: a, event: killed}
- {at: 4845, consumer: b, event: delivered, partition: orders-0, offset: 0, count: 6, delivery: 2}
- {at: 10056, group: mailers, event: expired, member: z76ttBUxRO6XLVFbEUHDjw}
- {at: 11309, group: mailers, event: target, epoch: 5, assignor: simple, assignment: {hG5eLzn5QlSwncctMgyqFw: [orders-0]}}
- {at: 11309, group: mailers, event: reconciled, member: hG5eLzn5QlSwncctMgyqFw, epoch: 5, state: STABLE, assigned: [orders-0], revoking: []}
commits: []
processed:
- {at: 2940, until: 3937, consumer: a, partition: orders-0, first: 0, end: 2}
- {at: 4857, until: 4907, consumer: b, partition: orders-0, first: 0, end: 6}
log_start: {}
log_end: {orders-0: 6}
groups:
- {group: mailers, coordinator: 1, committed: {orders-0: 0}, records: {processed: 6, duplicates: 2, duplicate_effects: 2, lost: 0, skipped: 0, pending: 0}, pace: 1}
describe:
- group: mailers
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  START-OFFSET  LAG'
  - 'mailers         orders          0          0             0'
  stderr: []
- group: mailers
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH  START-OFFSET  LAG'
  - 'mailers         orders          0          0             0             0'
  stderr: []
- group: mailers
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  ASSIGNMENT'
  - 'mailers         hG5eLzn5QlSwncctMgyqFw /127.0.0.1      b               1            orders:0'
  stderr: []
- group: mailers
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  MEMBER-EPOCH  ASSIGNMENT'
  - 'mailers         hG5eLzn5QlSwncctMgyqFw /127.0.0.1      b               1            5             orders:0'
  stderr: []
- group: mailers
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           #MEMBERS'
  - 'mailers         127.0.0.1:27588  (1)      Stable          1'
  stderr: []
- group: mailers
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           GROUP-EPOCH  ASSIGNMENT-EPOCH  #MEMBERS'
  - 'mailers         127.0.0.1:27588  (1)      Stable          5            5                 1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 27305
