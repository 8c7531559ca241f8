# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: e10429a793993e517c51e81897e52d75df89cfdc646d5250f9c749765ba50ac5
topic_ids: {orders: qgIqu9hnScu981urrjukCA}
events:
- {at: 0, consumer: a, event: started}
- {at: 558, consumer: a, event: join}
- {at: 613, consumer: a, event: member-id-required, member: a-82ac0949-d229-4839-bf55-c466704fa0bc}
- {at: 613, consumer: a, event: join}
- {at: 629, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1411, consumer: b, event: started}
- {at: 2000, consumer: b, event: join}
- {at: 2069, consumer: b, event: member-id-required, member: b-10d32dc3-7bb8-450f-a43d-212ae195cb2f}
- {at: 2084, consumer: b, event: join}
- {at: 2104, consumer: c, event: started}
- {at: 2377, consumer: c, event: join}
- {at: 2422, consumer: c, event: member-id-required, member: c-47480c52-ebdb-45bd-b3a3-a4f6db8d91f2}
- {at: 2422, consumer: c, event: join}
- {at: 6626, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6634, consumer: b, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: b-10d32dc3-7bb8-450f-a43d-212ae195cb2f}
- {at: 6639, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: leader, member: a-82ac0949-d229-4839-bf55-c466704fa0bc}
- {at: 6642, consumer: c, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: c-47480c52-ebdb-45bd-b3a3-a4f6db8d91f2}
- {at: 6762, group: billing, event: state, state: Stable, generation: 1}
- {at: 6792, consumer: c, event: assigned, partitions: [orders-2, orders-5]}
- {at: 6819, consumer: b, event: assigned, partitions: [orders-1, orders-4, orders-7]}
- {at: 6821, consumer: a, event: assigned, partitions: [orders-0, orders-3, orders-6]}
- {at: 6938, consumer: b, event: reset, partition: orders-7, offset: 0}
- {at: 6940, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6940, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6948, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6948, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 6949, consumer: a, event: reset, partition: orders-6, offset: 0}
- {at: 6961, consumer: c, event: reset, partition: orders-2, offset: 0}
- {at: 6961, consumer: c, event: reset, partition: orders-5, offset: 0}
- {at: 9806, consumer: a, event: killed}
- {at: 14055, consumer: a, event: started}
- {at: 14774, consumer: a, event: join}
- {at: 14832, consumer: a, event: member-id-required, member: a-ebebbb74-ca23-4003-82a8-4d161c575243}
- {at: 14832, consumer: a, event: join}
- {at: 14840, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 14868, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 15129, consumer: b, event: join}
- {at: 15165, group: billing, event: expired, member: a-82ac0949-d229-4839-bf55-c466704fa0bc}
- {at: 16945, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 17001, consumer: c, event: join}
- {at: 17023, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 17028, consumer: a, event: joined, generation: 2, assignor: cooperative-sticky, role: leader, member: a-ebebbb74-ca23-4003-82a8-4d161c575243}
- {at: 17034, consumer: c, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: c-47480c52-ebdb-45bd-b3a3-a4f6db8d91f2}
- {at: 17043, consumer: b, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: b-10d32dc3-7bb8-450f-a43d-212ae195cb2f}
- {at: 17120, group: billing, event: state, state: Stable, generation: 2}
- {at: 17228, consumer: b, event: assigned, partitions: []}
- {at: 17238, consumer: a, event: assigned, partitions: [orders-0, orders-3]}
- {at: 17271, consumer: c, event: assigned, partitions: [orders-6]}
- {at: 17272, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 17273, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 17444, consumer: c, event: reset, partition: orders-6, offset: 0}
commits:
- {at: 11836, until: 11836, consumer: c, count: 1, offsets: {orders-2: 29, orders-5: 29}}
- {at: 12288, until: 12288, consumer: b, count: 1, offsets: {orders-1: 29, orders-4: 28, orders-7: 28}}
- {at: 15113, until: 15113, consumer: b, count: 1, offsets: {orders-1: 37, orders-4: 37, orders-7: 37}}
- {at: 16917, until: 16917, consumer: c, count: 1, offsets: {orders-2: 42, orders-5: 42}}
- {at: 16970, until: 16970, consumer: c, count: 1, offsets: {orders-2: 42, orders-5: 42}}
- {at: 22248, until: 22248, consumer: b, count: 1, offsets: {orders-1: 44, orders-4: 44, orders-7: 44}}
- {at: 22289, until: 22289, consumer: c, count: 1, offsets: {orders-2: 44, orders-5: 44, orders-6: 44}}
- {at: 24103, until: 24103, consumer: a, count: 1, offsets: {orders-0: 43, orders-3: 43}}
processed:
- {at: 7092, until: 8131, consumer: a, partition: orders-0, first: 0, end: 18}
- {at: 7115, until: 14634, consumer: b, partition: orders-1, first: 0, end: 37}
- {at: 7121, until: 16782, consumer: c, partition: orders-2, first: 0, end: 42}
- {at: 8153, until: 16888, consumer: c, partition: orders-5, first: 0, end: 42}
- {at: 8190, until: 9167, consumer: a, partition: orders-3, first: 0, end: 17}
- {at: 8205, until: 14849, consumer: b, partition: orders-4, first: 0, end: 37}
- {at: 8937, until: 14530, consumer: b, partition: orders-7, first: 0, end: 36}
- {at: 9228, until: 9715, consumer: a, partition: orders-6, first: 0, end: 9}
- {at: 15113, until: 15113, consumer: b, partition: orders-7, first: 36, end: 37}
- {at: 15244, until: 17042, consumer: b, partition: orders-1, first: 37, end: 43}
- {at: 15329, until: 16864, consumer: b, partition: orders-4, first: 37, end: 42}
- {at: 15393, until: 16928, consumer: b, partition: orders-7, first: 37, end: 42}
- {at: 17134, until: 17134, consumer: c, partition: orders-2, first: 42, end: 43}
- {at: 17209, until: 17209, consumer: b, partition: orders-4, first: 42, end: 43}
- {at: 17270, until: 17270, consumer: c, partition: orders-5, first: 42, end: 43}
- {at: 17362, until: 22625, consumer: a, partition: orders-0, first: 0, end: 44}
- {at: 17380, until: 17721, consumer: b, partition: orders-7, first: 42, end: 44}
- {at: 17443, until: 17443, consumer: b, partition: orders-1, first: 43, end: 44}
- {at: 17507, until: 17507, consumer: c, partition: orders-2, first: 43, end: 44}
- {at: 17627, until: 17627, consumer: b, partition: orders-4, first: 43, end: 44}
- {at: 17641, until: 17641, consumer: c, partition: orders-5, first: 43, end: 44}
- {at: 17752, until: 20344, consumer: c, partition: orders-6, first: 0, end: 44}
- {at: 19997, until: 22684, consumer: a, partition: orders-3, first: 0, end: 44}
log_start: {}
log_end: {orders-0: 44, orders-1: 44, orders-2: 44, orders-3: 44, orders-4: 44, orders-5: 44, orders-6: 44, orders-7: 44}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 43, orders-1: 44, orders-2: 44, orders-3: 43, orders-4: 44, orders-5: 44, orders-6: 44, orders-7: 44}, records: {processed: 352, duplicates: 44, duplicate_effects: 44, lost: 0, skipped: 0, pending: 0}, pace: 21}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          1          44              44              0               b-10d32dc3-7bb8-450f-a43d-212ae195cb2f /127.0.0.1      b'
  - 'billing         orders          4          44              44              0               b-10d32dc3-7bb8-450f-a43d-212ae195cb2f /127.0.0.1      b'
  - 'billing         orders          7          44              44              0               b-10d32dc3-7bb8-450f-a43d-212ae195cb2f /127.0.0.1      b'
  - 'billing         orders          2          44              44              0               c-47480c52-ebdb-45bd-b3a3-a4f6db8d91f2 /127.0.0.1      c'
  - 'billing         orders          5          44              44              0               c-47480c52-ebdb-45bd-b3a3-a4f6db8d91f2 /127.0.0.1      c'
  - 'billing         orders          6          44              44              0               c-47480c52-ebdb-45bd-b3a3-a4f6db8d91f2 /127.0.0.1      c'
  - 'billing         orders          0          43              44              1               a-ebebbb74-ca23-4003-82a8-4d161c575243 /127.0.0.1      a'
  - 'billing         orders          3          43              44              1               a-ebebbb74-ca23-4003-82a8-4d161c575243 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          1          0               44              44              0               b-10d32dc3-7bb8-450f-a43d-212ae195cb2f /127.0.0.1      b'
  - 'billing         orders          4          0               44              44              0               b-10d32dc3-7bb8-450f-a43d-212ae195cb2f /127.0.0.1      b'
  - 'billing         orders          7          0               44              44              0               b-10d32dc3-7bb8-450f-a43d-212ae195cb2f /127.0.0.1      b'
  - 'billing         orders          2          0               44              44              0               c-47480c52-ebdb-45bd-b3a3-a4f6db8d91f2 /127.0.0.1      c'
  - 'billing         orders          5          0               44              44              0               c-47480c52-ebdb-45bd-b3a3-a4f6db8d91f2 /127.0.0.1      c'
  - 'billing         orders          6          0               44              44              0               c-47480c52-ebdb-45bd-b3a3-a4f6db8d91f2 /127.0.0.1      c'
  - 'billing         orders          0          0               43              44              1               a-ebebbb74-ca23-4003-82a8-4d161c575243 /127.0.0.1      a'
  - 'billing         orders          3          0               43              44              1               a-ebebbb74-ca23-4003-82a8-4d161c575243 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-ebebbb74-ca23-4003-82a8-4d161c575243 /127.0.0.1      a               2               '
  - 'billing         b-10d32dc3-7bb8-450f-a43d-212ae195cb2f /127.0.0.1      b               3               '
  - 'billing         c-47480c52-ebdb-45bd-b3a3-a4f6db8d91f2 /127.0.0.1      c               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-ebebbb74-ca23-4003-82a8-4d161c575243 /127.0.0.1      a               2               -               orders:0,3           -               -                   '
  - 'billing         b-10d32dc3-7bb8-450f-a43d-212ae195cb2f /127.0.0.1      b               3               -               orders:1,4,7         -               -                   '
  - 'billing         c-47480c52-ebdb-45bd-b3a3-a4f6db8d91f2 /127.0.0.1      c               3               -               orders:2,5,6         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:25296  (1)      cooperative-sticky   Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:25296  (1)      cooperative-sticky   Stable               -               -                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 43744
