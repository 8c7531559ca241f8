# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: c9f7dfa16b0e09b1f29c337a9c67f4bb78526332c4ced5910a5f9a620223a276
topic_ids: {orders: qURSsKp1SWO_mqt4NSWKEA}
events:
- {at: 0, consumer: a, event: started}
- {at: 92, consumer: a, event: join}
- {at: 100, consumer: a, event: member-id-required, member: a-811f8b5c-1218-4c84-8db2-f4ae1244385c}
- {at: 105, consumer: a, event: join}
- {at: 105, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3106, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3109, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-811f8b5c-1218-4c84-8db2-f4ae1244385c}
- {at: 3116, group: billing, event: state, state: Stable, generation: 1}
- {at: 3120, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 3144, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3146, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3147, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 3147, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 3147, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 3147, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 6400, consumer: b, event: started}
- {at: 6461, consumer: b, event: join}
- {at: 6468, consumer: b, event: member-id-required, member: b-392fe76f-6d8d-4ddc-a080-f7aa15dcbf28}
- {at: 6469, consumer: b, event: join}
- {at: 6472, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 7292, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 306472, group: billing, event: expired, member: b-392fe76f-6d8d-4ddc-a080-f7aa15dcbf28}
- {at: 306477, consumer: b, event: join}
- {at: 306480, consumer: b, event: member-id-required, member: b-e2f831a4-77e8-475d-9ecf-4bffdef36643}
- {at: 306482, consumer: b, event: join}
- {at: 312011, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 312011, consumer: a, event: join}
- {at: 312014, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 312017, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-811f8b5c-1218-4c84-8db2-f4ae1244385c}
- {at: 312019, consumer: b, event: joined, generation: 2, assignor: range, role: follower, member: b-e2f831a4-77e8-475d-9ecf-4bffdef36643}
- {at: 312021, group: billing, event: state, state: Stable, generation: 2}
- {at: 312023, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 312025, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
commits:
- {at: 312009, until: 312009, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 317030, until: 317030, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 317034, until: 317034, consumer: b, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
processed:
- {at: 3187, until: 3227, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 3237, until: 3276, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 3287, until: 3327, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 3337, until: 3377, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 3386, until: 3427, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 3436, until: 3477, consumer: a, partition: orders-5, first: 0, end: 5}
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
  - 'billing         orders          0          5               5               0               a-811f8b5c-1218-4c84-8db2-f4ae1244385c /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               a-811f8b5c-1218-4c84-8db2-f4ae1244385c /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               a-811f8b5c-1218-4c84-8db2-f4ae1244385c /127.0.0.1      a'
  - 'billing         orders          3          5               5               0               b-e2f831a4-77e8-475d-9ecf-4bffdef36643 /127.0.0.1      b'
  - 'billing         orders          4          5               5               0               b-e2f831a4-77e8-475d-9ecf-4bffdef36643 /127.0.0.1      b'
  - 'billing         orders          5          5               5               0               b-e2f831a4-77e8-475d-9ecf-4bffdef36643 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               a-811f8b5c-1218-4c84-8db2-f4ae1244385c /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               a-811f8b5c-1218-4c84-8db2-f4ae1244385c /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               a-811f8b5c-1218-4c84-8db2-f4ae1244385c /127.0.0.1      a'
  - 'billing         orders          3          0               5               5               0               b-e2f831a4-77e8-475d-9ecf-4bffdef36643 /127.0.0.1      b'
  - 'billing         orders          4          0               5               5               0               b-e2f831a4-77e8-475d-9ecf-4bffdef36643 /127.0.0.1      b'
  - 'billing         orders          5          0               5               5               0               b-e2f831a4-77e8-475d-9ecf-4bffdef36643 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-811f8b5c-1218-4c84-8db2-f4ae1244385c /127.0.0.1      a               3               '
  - 'billing         b-e2f831a4-77e8-475d-9ecf-4bffdef36643 /127.0.0.1      b               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-811f8b5c-1218-4c84-8db2-f4ae1244385c /127.0.0.1      a               3               -               orders:0,1,2         -               -                   '
  - 'billing         b-e2f831a4-77e8-475d-9ecf-4bffdef36643 /127.0.0.1      b               3               -               orders:3,4,5         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:23326  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:23326  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 335157
