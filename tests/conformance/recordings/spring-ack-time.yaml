# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: e99afcfbc271d87d09f3753f638d95b4aa1fd43f8a58ee8638aa2ce91e2495c5
topic_ids: {orders: caSjelu5RlOSMxQrY5vVLA}
events:
- {at: 0, consumer: a, event: started}
- {at: 112, consumer: a, event: join}
- {at: 117, consumer: a, event: member-id-required, member: a-0-7ddc299c-3ed6-404f-9260-00c0b963f1ca}
- {at: 118, consumer: a, event: join}
- {at: 118, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3119, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3120, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-0-7ddc299c-3ed6-404f-9260-00c0b963f1ca}
- {at: 3124, group: billing, event: state, state: Stable, generation: 1}
- {at: 3137, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3138, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3138, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
commits:
- {at: 4367, until: 4367, consumer: a, count: 1, offsets: {orders-0: 1}}
- {at: 7071, until: 7071, consumer: a, count: 1, offsets: {orders-0: 10}}
- {at: 9776, until: 9776, consumer: a, count: 1, offsets: {orders-0: 19}}
- {at: 15684, until: 15684, consumer: a, count: 1, offsets: {orders-0: 22}}
processed:
- {at: 4362, until: 10677, consumer: a, partition: orders-0, first: 0, end: 22}
log_start: {}
log_end: {orders-0: 22, orders-1: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 22}, records: {processed: 22, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 3}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          22              22              0               a-0-7ddc299c-3ed6-404f-9260-00c0b963f1ca /127.0.0.1      a-0'
  - 'billing         orders          1          -               0               -               a-0-7ddc299c-3ed6-404f-9260-00c0b963f1ca /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          0               22              22              0               a-0-7ddc299c-3ed6-404f-9260-00c0b963f1ca /127.0.0.1      a-0'
  - 'billing         orders          1          -               -               0               -               a-0-7ddc299c-3ed6-404f-9260-00c0b963f1ca /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-0-7ddc299c-3ed6-404f-9260-00c0b963f1ca /127.0.0.1      a-0             2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-0-7ddc299c-3ed6-404f-9260-00c0b963f1ca /127.0.0.1      a-0             2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:28323  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:28323  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 29199
