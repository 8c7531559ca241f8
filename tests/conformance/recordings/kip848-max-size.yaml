# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 621befdbdd60daf5343489f899e6cb46daf49bb0e2db249f611dde506456fe72
topic_ids: {orders: yGttMYwxRBu2RYcF7nWdaA}
events:
- {at: 0, consumer: a, event: started}
- {at: 63, consumer: a, event: join, member: ngDxHxWxRLOE2asVTV1pMQ}
- {at: 123, group: billing, event: group-epoch, epoch: 2}
- {at: 123, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {ngDxHxWxRLOE2asVTV1pMQ: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 141, group: billing, event: reconciled, member: ngDxHxWxRLOE2asVTV1pMQ, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 273, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 389, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 390, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 390, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 390, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 394, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 394, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 3000, consumer: b, event: started}
- {at: 3034, consumer: b, event: join, member: 4TY0ObkSTU289vzL16scKw}
- {at: 3135, consumer: b, event: exception, name: GroupMaxSizeReachedException}
- {at: 3137, consumer: b, event: failed}
commits:
- {at: 5399, until: 5399, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
processed:
- {at: 450, until: 488, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 498, until: 538, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 549, until: 588, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 598, until: 638, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 648, until: 689, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 699, until: 738, consumer: a, partition: orders-5, first: 0, end: 5}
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
  - 'billing         orders          0          5               5               0               ngDxHxWxRLOE2asVTV1pMQ /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               ngDxHxWxRLOE2asVTV1pMQ /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               ngDxHxWxRLOE2asVTV1pMQ /127.0.0.1      a'
  - 'billing         orders          3          5               5               0               ngDxHxWxRLOE2asVTV1pMQ /127.0.0.1      a'
  - 'billing         orders          4          5               5               0               ngDxHxWxRLOE2asVTV1pMQ /127.0.0.1      a'
  - 'billing         orders          5          5               5               0               ngDxHxWxRLOE2asVTV1pMQ /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               ngDxHxWxRLOE2asVTV1pMQ /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               ngDxHxWxRLOE2asVTV1pMQ /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               ngDxHxWxRLOE2asVTV1pMQ /127.0.0.1      a'
  - 'billing         orders          3          0               5               5               0               ngDxHxWxRLOE2asVTV1pMQ /127.0.0.1      a'
  - 'billing         orders          4          0               5               5               0               ngDxHxWxRLOE2asVTV1pMQ /127.0.0.1      a'
  - 'billing         orders          5          0               5               5               0               ngDxHxWxRLOE2asVTV1pMQ /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         ngDxHxWxRLOE2asVTV1pMQ /127.0.0.1      a               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         ngDxHxWxRLOE2asVTV1pMQ /127.0.0.1      a               6               2               orders:0,1,2,3,4,5   2               orders:0,1,2,3,4,5  '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:22450  (1)      uniform              Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:22450  (1)      uniform              Stable               2               2                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 22818
