# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 5feb62583d31da1c174bf29335ad0b2b43cfdeb5da519469bb19fb45000c5249
topic_ids: {orders: 3Gm5JoaJRnOKGIKdn63Cbw}
events:
- {at: 0, consumer: a, event: started}
- {at: 62, consumer: a, event: join}
- {at: 67, consumer: a, event: member-id-required, member: a-23f90806-480b-4a06-a606-acccd7b4d968}
- {at: 71, consumer: a, event: join}
- {at: 71, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3071, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3073, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-23f90806-480b-4a06-a606-acccd7b4d968}
- {at: 3077, group: billing, event: state, state: Stable, generation: 1}
- {at: 3082, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 3093, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 5052, consumer: a, event: exception, name: RuntimeException}
- {at: 5052, consumer: a, event: failed}
- {at: 6500, consumer: a, event: started}
- {at: 6544, consumer: a, event: join}
- {at: 6551, consumer: a, event: member-id-required, member: a-ae44e7a8-0afe-4889-a977-981695df2390}
- {at: 6552, consumer: a, event: join}
- {at: 6553, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 10585, group: billing, event: expired, member: a-23f90806-480b-4a06-a606-acccd7b4d968}
- {at: 10585, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 10587, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-ae44e7a8-0afe-4889-a977-981695df2390}
- {at: 10590, group: billing, event: state, state: Stable, generation: 2}
- {at: 10594, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 10610, consumer: a, event: reset, partition: orders-0, offset: 0}
commits:
- {at: 15607, until: 15607, consumer: a, count: 1, offsets: {orders-0: 40}}
- {at: 20600, until: 20600, consumer: a, count: 1, offsets: {orders-0: 40}}
processed:
- {at: 3206, until: 5006, consumer: a, partition: orders-0, first: 0, end: 19}
- {at: 10724, until: 14624, consumer: a, partition: orders-0, first: 0, end: 40}
log_start: {}
log_end: {orders-0: 40}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 40}, records: {processed: 40, duplicates: 19, duplicate_effects: 19, lost: 0, skipped: 0, pending: 0}, pace: 8}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          40              40              0               a-ae44e7a8-0afe-4889-a977-981695df2390 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               40              40              0               a-ae44e7a8-0afe-4889-a977-981695df2390 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-ae44e7a8-0afe-4889-a977-981695df2390 /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-ae44e7a8-0afe-4889-a977-981695df2390 /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:22701  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:22701  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 33599
