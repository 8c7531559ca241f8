# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: e34be89331a57e2b8692b253fe1e76d3d5e7fe5f82ab08624db15f1717caeee8
events:
- {at: 0, consumer: a, event: started}
- {at: 42, consumer: a, event: join}
- {at: 48, consumer: a, event: member-id-required, member: a-fa9f79c9-d3df-442f-94ad-6c02fcbf9d02}
- {at: 49, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 50, consumer: a, event: join}
- {at: 50, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-fa9f79c9-d3df-442f-94ad-6c02fcbf9d02}
- {at: 51, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 53, group: billing, event: state, state: Stable, generation: 1}
- {at: 56, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 67, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 70, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 70, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 70, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 70, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 70, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 1551, consumer: b, event: started}
- {at: 1577, consumer: b, event: join}
- {at: 1581, consumer: b, event: member-id-required, member: b-9f5261ab-3f56-468c-ad35-cffb778b4a01}
- {at: 1582, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 1582, consumer: b, event: join}
- {at: 2055, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 2080, consumer: b, event: joined, generation: 2, assignor: range, role: follower, member: b-9f5261ab-3f56-468c-ad35-cffb778b4a01}
- {at: 2080, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 2080, group: billing, event: state, state: Stable, generation: 2}
- {at: 2083, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 2083, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 2084, consumer: a, event: join}
- {at: 2085, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-fa9f79c9-d3df-442f-94ad-6c02fcbf9d02}
- {at: 2087, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 3550, consumer: c, event: started}
- {at: 3574, consumer: c, event: join}
- {at: 3580, consumer: c, event: member-id-required, member: c-30de281e-d5a5-4e9f-a4e8-701c64f86419}
- {at: 3580, consumer: c, event: join}
- {at: 3581, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 4072, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 4074, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 4079, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 4079, consumer: a, event: join}
- {at: 4082, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 4082, consumer: b, event: join}
- {at: 4083, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 4086, consumer: a, event: joined, generation: 3, assignor: range, role: leader, member: a-fa9f79c9-d3df-442f-94ad-6c02fcbf9d02}
- {at: 4087, consumer: c, event: joined, generation: 3, assignor: range, role: follower, member: c-30de281e-d5a5-4e9f-a4e8-701c64f86419}
- {at: 4089, group: billing, event: state, state: Stable, generation: 3}
- {at: 4091, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 4092, consumer: b, event: joined, generation: 3, assignor: range, role: follower, member: b-9f5261ab-3f56-468c-ad35-cffb778b4a01}
- {at: 4094, consumer: c, event: assigned, partitions: [orders-4, orders-5]}
- {at: 4098, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
commits:
- {at: 2080, until: 2080, consumer: a, count: 1, offsets: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 7, orders-4: 6, orders-5: 6}}
- {at: 4078, until: 4078, consumer: a, count: 1, offsets: {orders-0: 14, orders-1: 14, orders-2: 13}}
- {at: 4080, until: 4080, consumer: b, count: 1, offsets: {orders-3: 13, orders-4: 13, orders-5: 13}}
- {at: 9096, until: 9096, consumer: a, count: 1, offsets: {orders-0: 27, orders-1: 27}}
- {at: 9099, until: 9099, consumer: c, count: 1, offsets: {orders-4: 26, orders-5: 26}}
- {at: 9101, until: 9101, consumer: b, count: 1, offsets: {orders-2: 27, orders-3: 27}}
- {at: 14104, until: 14104, consumer: a, count: 1, offsets: {orders-0: 27, orders-1: 27}}
- {at: 14104, until: 14104, consumer: c, count: 1, offsets: {orders-4: 26, orders-5: 26}}
- {at: 14108, until: 14108, consumer: b, count: 1, offsets: {orders-2: 27, orders-3: 27}}
processed:
- {at: 135, until: 1925, consumer: a, partition: orders-0, first: 0, end: 7}
- {at: 144, until: 1936, consumer: a, partition: orders-1, first: 0, end: 7}
- {at: 227, until: 2026, consumer: a, partition: orders-2, first: 0, end: 7}
- {at: 237, until: 2036, consumer: a, partition: orders-3, first: 0, end: 7}
- {at: 328, until: 1824, consumer: a, partition: orders-4, first: 0, end: 6}
- {at: 338, until: 1834, consumer: a, partition: orders-5, first: 0, end: 6}
- {at: 2135, until: 3925, consumer: b, partition: orders-4, first: 6, end: 13}
- {at: 2144, until: 3935, consumer: b, partition: orders-5, first: 6, end: 13}
- {at: 2229, until: 4025, consumer: a, partition: orders-0, first: 7, end: 14}
- {at: 2239, until: 4035, consumer: a, partition: orders-1, first: 7, end: 14}
- {at: 2327, until: 3826, consumer: a, partition: orders-2, first: 7, end: 13}
- {at: 2328, until: 3825, consumer: b, partition: orders-3, first: 7, end: 13}
- {at: 4130, until: 8022, consumer: b, partition: orders-2, first: 13, end: 27}
- {at: 4141, until: 8033, consumer: b, partition: orders-3, first: 13, end: 27}
- {at: 4227, until: 7822, consumer: c, partition: orders-4, first: 13, end: 26}
- {at: 4237, until: 7832, consumer: c, partition: orders-5, first: 13, end: 26}
- {at: 4331, until: 7921, consumer: a, partition: orders-0, first: 14, end: 27}
- {at: 4342, until: 7932, consumer: a, partition: orders-1, first: 14, end: 27}
log_end: {orders-0: 27, orders-1: 27, orders-2: 27, orders-3: 27, orders-4: 26, orders-5: 26}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 27, orders-1: 27, orders-2: 27, orders-3: 27, orders-4: 26, orders-5: 26}, records: {processed: 160, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          4          26              26              0               c-30de281e-d5a5-4e9f-a4e8-701c64f86419 /127.0.0.1      c'
  - 'billing         orders          5          26              26              0               c-30de281e-d5a5-4e9f-a4e8-701c64f86419 /127.0.0.1      c'
  - 'billing         orders          0          27              27              0               a-fa9f79c9-d3df-442f-94ad-6c02fcbf9d02 /127.0.0.1      a'
  - 'billing         orders          1          27              27              0               a-fa9f79c9-d3df-442f-94ad-6c02fcbf9d02 /127.0.0.1      a'
  - 'billing         orders          2          27              27              0               b-9f5261ab-3f56-468c-ad35-cffb778b4a01 /127.0.0.1      b'
  - 'billing         orders          3          27              27              0               b-9f5261ab-3f56-468c-ad35-cffb778b4a01 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          4          0               26              26              0               c-30de281e-d5a5-4e9f-a4e8-701c64f86419 /127.0.0.1      c'
  - 'billing         orders          5          0               26              26              0               c-30de281e-d5a5-4e9f-a4e8-701c64f86419 /127.0.0.1      c'
  - 'billing         orders          0          0               27              27              0               a-fa9f79c9-d3df-442f-94ad-6c02fcbf9d02 /127.0.0.1      a'
  - 'billing         orders          1          0               27              27              0               a-fa9f79c9-d3df-442f-94ad-6c02fcbf9d02 /127.0.0.1      a'
  - 'billing         orders          2          0               27              27              0               b-9f5261ab-3f56-468c-ad35-cffb778b4a01 /127.0.0.1      b'
  - 'billing         orders          3          0               27              27              0               b-9f5261ab-3f56-468c-ad35-cffb778b4a01 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         c-30de281e-d5a5-4e9f-a4e8-701c64f86419 /127.0.0.1      c               2               '
  - 'billing         a-fa9f79c9-d3df-442f-94ad-6c02fcbf9d02 /127.0.0.1      a               2               '
  - 'billing         b-9f5261ab-3f56-468c-ad35-cffb778b4a01 /127.0.0.1      b               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         c-30de281e-d5a5-4e9f-a4e8-701c64f86419 /127.0.0.1      c               2               -               orders:4,5           -               -                   '
  - 'billing         a-fa9f79c9-d3df-442f-94ad-6c02fcbf9d02 /127.0.0.1      a               2               -               orders:0,1           -               -                   '
  - 'billing         b-9f5261ab-3f56-468c-ad35-cffb778b4a01 /127.0.0.1      b               2               -               orders:2,3           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:27657  (1)      range                Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:27657  (1)      range                Stable               -               -                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 28276
