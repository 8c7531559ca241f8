# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 4f1daf6c91c6fcb4536ed7ba50d1ef35e1090b7f258c7ee49946e99e990c17a0
topic_ids: {orders: ZgNwjZYgTkSPGS_inqbgzg}
events:
- {at: 1, consumer: a, event: started}
- {at: 83, consumer: a, event: join}
- {at: 94, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 94, consumer: a, event: member-id-required, member: a-97404152-186f-4d89-ad24-7bbd02ceff14}
- {at: 94, consumer: a, event: join}
- {at: 1094, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 1096, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-97404152-186f-4d89-ad24-7bbd02ceff14}
- {at: 1098, group: billing, event: state, state: Stable, generation: 1}
- {at: 1106, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 1117, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 1118, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 1118, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 1118, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 1118, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 1118, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 4001, consumer: n, event: started}
- {at: 4029, consumer: n, event: join, member: J7ddLAVWSRaUK8MViWM2oQ}
- {at: 4130, consumer: n, event: exception, name: GroupIdNotFoundException}
- {at: 4130, consumer: n, event: failed}
commits:
- {at: 6108, until: 6108, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
processed:
- {at: 1145, until: 1186, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 1195, until: 1235, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 1247, until: 1285, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 1295, until: 1335, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 1345, until: 1385, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 1396, until: 1436, consumer: a, partition: orders-5, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}, records: {processed: 30, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          5               5               0               a-97404152-186f-4d89-ad24-7bbd02ceff14 /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               a-97404152-186f-4d89-ad24-7bbd02ceff14 /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               a-97404152-186f-4d89-ad24-7bbd02ceff14 /127.0.0.1      a'
  - 'billing         orders          3          5               5               0               a-97404152-186f-4d89-ad24-7bbd02ceff14 /127.0.0.1      a'
  - 'billing         orders          4          5               5               0               a-97404152-186f-4d89-ad24-7bbd02ceff14 /127.0.0.1      a'
  - 'billing         orders          5          5               5               0               a-97404152-186f-4d89-ad24-7bbd02ceff14 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               a-97404152-186f-4d89-ad24-7bbd02ceff14 /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               a-97404152-186f-4d89-ad24-7bbd02ceff14 /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               a-97404152-186f-4d89-ad24-7bbd02ceff14 /127.0.0.1      a'
  - 'billing         orders          3          0               5               5               0               a-97404152-186f-4d89-ad24-7bbd02ceff14 /127.0.0.1      a'
  - 'billing         orders          4          0               5               5               0               a-97404152-186f-4d89-ad24-7bbd02ceff14 /127.0.0.1      a'
  - 'billing         orders          5          0               5               5               0               a-97404152-186f-4d89-ad24-7bbd02ceff14 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-97404152-186f-4d89-ad24-7bbd02ceff14 /127.0.0.1      a               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-97404152-186f-4d89-ad24-7bbd02ceff14 /127.0.0.1      a               6               -               orders:0,1,2,3,4,5   -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21618  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21618  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 20899
