# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 8c5114091f6b4405cb24600c034f60fb35d082ebdb1caa657c853c03fc0066fa
events:
- {at: 0, consumer: a, event: started}
- {at: 41, consumer: a, event: join}
- {at: 47, consumer: a, event: member-id-required, member: a-3ddbf70b-b246-4cd5-bda8-4906f4d25bdb}
- {at: 48, consumer: a, event: join}
- {at: 49, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1001, consumer: b, event: started}
- {at: 1040, consumer: b, event: join}
- {at: 1045, consumer: b, event: member-id-required, member: b-5123e851-ba98-4889-9903-fae23042f2d9}
- {at: 1046, consumer: b, event: join}
- {at: 6051, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6052, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-5123e851-ba98-4889-9903-fae23042f2d9}
- {at: 6052, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-3ddbf70b-b246-4cd5-bda8-4906f4d25bdb}
- {at: 6055, group: billing, event: state, state: Stable, generation: 1}
- {at: 6059, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6059, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6071, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6073, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6073, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6073, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6073, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6073, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 8550, consumer: c, event: started}
- {at: 8575, consumer: c, event: join}
- {at: 8580, consumer: c, event: exception, name: GroupMaxSizeReachedException}
- {at: 8580, consumer: c, event: failed}
commits:
- {at: 11068, until: 11068, consumer: b, count: 1, offsets: {orders-3: 30, orders-4: 30, orders-5: 30}}
- {at: 11071, until: 11071, consumer: a, count: 1, offsets: {orders-0: 30, orders-1: 30, orders-2: 30}}
processed:
- {at: 6093, until: 8824, consumer: a, partition: orders-0, first: 0, end: 30}
- {at: 6097, until: 8928, consumer: b, partition: orders-3, first: 0, end: 30}
- {at: 6293, until: 8834, consumer: a, partition: orders-1, first: 0, end: 30}
- {at: 6298, until: 9022, consumer: b, partition: orders-4, first: 0, end: 30}
- {at: 6494, until: 8926, consumer: a, partition: orders-2, first: 0, end: 30}
- {at: 6497, until: 9032, consumer: b, partition: orders-5, first: 0, end: 30}
log_end: {orders-0: 30, orders-1: 30, orders-2: 30, orders-3: 30, orders-4: 30, orders-5: 30}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 30, orders-1: 30, orders-2: 30, orders-3: 30, orders-4: 30, orders-5: 30}, records: {processed: 180, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          30              30              0               b-5123e851-ba98-4889-9903-fae23042f2d9 /127.0.0.1      b'
  - 'billing         orders          4          30              30              0               b-5123e851-ba98-4889-9903-fae23042f2d9 /127.0.0.1      b'
  - 'billing         orders          5          30              30              0               b-5123e851-ba98-4889-9903-fae23042f2d9 /127.0.0.1      b'
  - 'billing         orders          0          30              30              0               a-3ddbf70b-b246-4cd5-bda8-4906f4d25bdb /127.0.0.1      a'
  - 'billing         orders          1          30              30              0               a-3ddbf70b-b246-4cd5-bda8-4906f4d25bdb /127.0.0.1      a'
  - 'billing         orders          2          30              30              0               a-3ddbf70b-b246-4cd5-bda8-4906f4d25bdb /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          0               30              30              0               b-5123e851-ba98-4889-9903-fae23042f2d9 /127.0.0.1      b'
  - 'billing         orders          4          0               30              30              0               b-5123e851-ba98-4889-9903-fae23042f2d9 /127.0.0.1      b'
  - 'billing         orders          5          0               30              30              0               b-5123e851-ba98-4889-9903-fae23042f2d9 /127.0.0.1      b'
  - 'billing         orders          0          0               30              30              0               a-3ddbf70b-b246-4cd5-bda8-4906f4d25bdb /127.0.0.1      a'
  - 'billing         orders          1          0               30              30              0               a-3ddbf70b-b246-4cd5-bda8-4906f4d25bdb /127.0.0.1      a'
  - 'billing         orders          2          0               30              30              0               a-3ddbf70b-b246-4cd5-bda8-4906f4d25bdb /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-5123e851-ba98-4889-9903-fae23042f2d9 /127.0.0.1      b               3               '
  - 'billing         a-3ddbf70b-b246-4cd5-bda8-4906f4d25bdb /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-5123e851-ba98-4889-9903-fae23042f2d9 /127.0.0.1      b               3               -               orders:3,4,5         -               -                   '
  - 'billing         a-3ddbf70b-b246-4cd5-bda8-4906f4d25bdb /127.0.0.1      a               3               -               orders:0,1,2         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:28681  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:28681  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 27777
