# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: dd4f4f40f127e20db1ef05770a2bb3733935137369b4e4be724fc1da94073025
topic_ids: {orders: Hp1e5rdYQkOXMe2t7cJvuw}
events:
- {at: 1, consumer: a, event: started}
- {at: 79, consumer: a, event: join, member: xZe43wENRCejK1v5LU2vuA}
- {at: 138, group: billing, event: group-epoch, epoch: 2}
- {at: 139, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {xZe43wENRCejK1v5LU2vuA: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 152, group: billing, event: reconciled, member: xZe43wENRCejK1v5LU2vuA, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 291, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 432, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 433, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 434, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 434, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 434, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 434, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 2501, consumer: b, event: started}
- {at: 2607, consumer: b, event: join, member: YbDyd1_MSAaCXnrjLYpmcQ}
- {at: 2704, consumer: b, event: exception, name: UnsupportedAssignorException}
- {at: 2704, consumer: b, event: failed}
commits:
- {at: 5345, until: 5345, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
processed:
- {at: 506, until: 546, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 555, until: 595, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 606, until: 645, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 656, until: 695, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 707, until: 747, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 756, until: 796, consumer: a, partition: orders-5, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}, records: {processed: 30, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          5               5               0               xZe43wENRCejK1v5LU2vuA /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               xZe43wENRCejK1v5LU2vuA /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               xZe43wENRCejK1v5LU2vuA /127.0.0.1      a'
  - 'billing         orders          3          5               5               0               xZe43wENRCejK1v5LU2vuA /127.0.0.1      a'
  - 'billing         orders          4          5               5               0               xZe43wENRCejK1v5LU2vuA /127.0.0.1      a'
  - 'billing         orders          5          5               5               0               xZe43wENRCejK1v5LU2vuA /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               xZe43wENRCejK1v5LU2vuA /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               xZe43wENRCejK1v5LU2vuA /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               xZe43wENRCejK1v5LU2vuA /127.0.0.1      a'
  - 'billing         orders          3          0               5               5               0               xZe43wENRCejK1v5LU2vuA /127.0.0.1      a'
  - 'billing         orders          4          0               5               5               0               xZe43wENRCejK1v5LU2vuA /127.0.0.1      a'
  - 'billing         orders          5          0               5               5               0               xZe43wENRCejK1v5LU2vuA /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         xZe43wENRCejK1v5LU2vuA /127.0.0.1      a               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         xZe43wENRCejK1v5LU2vuA /127.0.0.1      a               6               2               orders:0,1,2,3,4,5   2               orders:0,1,2,3,4,5  '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:29439  (1)      uniform              Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:29439  (1)      uniform              Stable               2               2                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 14251
