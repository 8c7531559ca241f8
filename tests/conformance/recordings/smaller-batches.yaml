# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: d045008159daf36a39d3f1001915e4b4d0215d39e62805719c4a3d11465fb574
events:
- {at: 0, consumer: a, event: started}
- {at: 31, consumer: a, event: join}
- {at: 43, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 44, consumer: a, event: member-id-required, member: a-ae35148a-23a5-474d-98da-281a3a96e11e}
- {at: 44, consumer: a, event: join}
- {at: 3043, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3045, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-ae35148a-23a5-474d-98da-281a3a96e11e}
- {at: 3048, group: billing, event: state, state: Stable, generation: 1}
- {at: 3052, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 3061, consumer: a, event: reset, partition: orders-0, offset: 0}
commits:
- {at: 5683, until: 5683, consumer: a, count: 1, offsets: {orders-0: 20}}
- {at: 8293, until: 8293, consumer: a, count: 1, offsets: {orders-0: 40}}
- {at: 10913, until: 10913, consumer: a, count: 1, offsets: {orders-0: 60}}
- {at: 13518, until: 13518, consumer: a, count: 1, offsets: {orders-0: 80}}
- {at: 16123, until: 16123, consumer: a, count: 1, offsets: {orders-0: 100}}
processed:
- {at: 3200, until: 16119, consumer: a, partition: orders-0, first: 0, end: 100}
log_end: {orders-0: 100}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 100}, records: {processed: 100, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 8}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          100             100             0               a-ae35148a-23a5-474d-98da-281a3a96e11e /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               100             100             0               a-ae35148a-23a5-474d-98da-281a3a96e11e /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-ae35148a-23a5-474d-98da-281a3a96e11e /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-ae35148a-23a5-474d-98da-281a3a96e11e /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:26338  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:26338  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 29771
