# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 2e6059a17cdb8aeaf8a8c5e887c4075b094a9b0db3b7f74007b175cdc94d76f1
topic_ids: {orders: rQjtaTHAR_ekwRguhYsLfg}
events:
- {at: 1, consumer: a, event: started}
- {at: 35, consumer: a, event: join, member: 9Wj71n1mTZ2obMQYyYHX3A}
- {at: 43, group: mailers, event: group-epoch, epoch: 2}
- {at: 43, group: mailers, event: target, epoch: 2, assignor: simple, assignment: {9Wj71n1mTZ2obMQYyYHX3A: []}}
- {at: 44, group: mailers, event: reconciled, member: 9Wj71n1mTZ2obMQYyYHX3A, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 1029, group: mailers, event: group-epoch, epoch: 3}
- {at: 1029, group: mailers, event: target, epoch: 3, assignor: simple, assignment: {9Wj71n1mTZ2obMQYyYHX3A: [orders-0]}}
- {at: 1032, group: mailers, event: reconciled, member: 9Wj71n1mTZ2obMQYyYHX3A, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 1914, consumer: a, event: delivered, partition: orders-0, offset: 0, count: 3, delivery: 1}
- {at: 2200, consumer: b, event: started}
- {at: 2222, consumer: b, event: join, member: uYDuCnlKRsSWj_DSxo1PQg}
- {at: 2231, group: mailers, event: group-epoch, epoch: 4}
- {at: 2233, group: mailers, event: target, epoch: 4, assignor: simple, assignment: {9Wj71n1mTZ2obMQYyYHX3A: [orders-0], uYDuCnlKRsSWj_DSxo1PQg: [orders-0]}}
- {at: 2233, group: mailers, event: reconciled, member: uYDuCnlKRsSWj_DSxo1PQg, epoch: 4, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 2537, group: mailers, event: reconciled, member: 9Wj71n1mTZ2obMQYyYHX3A, epoch: 4, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 4923, consumer: a, event: leave, epoch: -1}
- {at: 4933, consumer: a, event: stopped}
- {at: 5242, group: mailers, event: target, epoch: 5, assignor: simple, assignment: {uYDuCnlKRsSWj_DSxo1PQg: [orders-0]}}
- {at: 5242, group: mailers, event: reconciled, member: uYDuCnlKRsSWj_DSxo1PQg, epoch: 5, state: STABLE, assigned: [orders-0], revoking: []}
commits: []
processed:
- {at: 2915, until: 4916, consumer: a, partition: orders-0, first: 0, end: 3}
log_start: {}
log_end: {orders-0: 3}
groups:
- {group: mailers, coordinator: 1, committed: {orders-0: 0}, records: {processed: 3, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 1}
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
  - 'mailers         uYDuCnlKRsSWj_DSxo1PQg /127.0.0.1      b               1            orders:0'
  stderr: []
- group: mailers
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  MEMBER-EPOCH  ASSIGNMENT'
  - 'mailers         uYDuCnlKRsSWj_DSxo1PQg /127.0.0.1      b               1            5             orders:0'
  stderr: []
- group: mailers
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           #MEMBERS'
  - 'mailers         127.0.0.1:22106  (1)      Stable          1'
  stderr: []
- group: mailers
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           GROUP-EPOCH  ASSIGNMENT-EPOCH  #MEMBERS'
  - 'mailers         127.0.0.1:22106  (1)      Stable          5            5                 1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 26311
