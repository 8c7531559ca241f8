# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 367c07d7cf3248fe52f5df3d0a29387fb2e572f850c3ef18a7efced904fdc8cc
topic_ids: {orders: dV3ar36NQFCQ7wA9OckGzA}
events:
- {at: 0, consumer: a, event: started}
- {at: 330, consumer: a, event: join}
- {at: 352, consumer: a, event: member-id-required, member: a-b0a18682-0bc6-4187-9024-324d95fdb547}
- {at: 353, consumer: a, event: join}
- {at: 359, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1302, consumer: b, event: started}
- {at: 1478, consumer: b, event: join}
- {at: 1488, consumer: b, event: member-id-required, member: b-ca285053-01e3-414a-a3ff-757fd2333e95}
- {at: 1490, consumer: b, event: join}
- {at: 6367, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6373, consumer: b, event: joined, generation: 1, assignor: roundrobin, role: follower, member: b-ca285053-01e3-414a-a3ff-757fd2333e95}
- {at: 6374, consumer: a, event: joined, generation: 1, assignor: roundrobin, role: leader, member: a-b0a18682-0bc6-4187-9024-324d95fdb547}
- {at: 6405, group: billing, event: state, state: Stable, generation: 1}
- {at: 6418, consumer: b, event: assigned, partitions: [orders-1, orders-3, orders-5]}
- {at: 6422, consumer: a, event: assigned, partitions: [orders-0, orders-2, orders-4, orders-6]}
- {at: 6504, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6511, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6511, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 6512, consumer: a, event: reset, partition: orders-6, offset: 0}
- {at: 6575, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6575, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6575, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 15612, consumer: b, event: exception, name: RuntimeException}
- {at: 15616, consumer: b, event: revoked, partitions: [orders-1, orders-3, orders-5]}
- {at: 15616, consumer: b, event: leave}
- {at: 15617, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 15827, consumer: b, event: failed}
- {at: 16389, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 16407, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 16407, consumer: a, event: revoked, partitions: [orders-0, orders-2, orders-4, orders-6]}
- {at: 16407, consumer: a, event: join}
- {at: 16407, consumer: a, event: joined, generation: 2, assignor: roundrobin, role: leader, member: a-b0a18682-0bc6-4187-9024-324d95fdb547}
- {at: 16410, group: billing, event: state, state: Stable, generation: 2}
- {at: 16413, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5, orders-6]}
commits:
- {at: 8132, until: 8132, consumer: a, count: 1, offsets: {orders-0: 12, orders-2: 12, orders-4: 11, orders-6: 11}}
- {at: 8136, until: 8136, consumer: b, count: 1, offsets: {orders-1: 12, orders-3: 11, orders-5: 11}}
- {at: 9830, until: 9830, consumer: b, count: 1, offsets: {orders-1: 14, orders-3: 14, orders-5: 14}}
- {at: 9839, until: 9839, consumer: a, count: 1, offsets: {orders-0: 14, orders-2: 14, orders-4: 14, orders-6: 13}}
- {at: 11541, until: 11541, consumer: b, count: 1, offsets: {orders-1: 17, orders-3: 16, orders-5: 16}}
- {at: 12132, until: 12132, consumer: a, count: 1, offsets: {orders-0: 16, orders-2: 15, orders-4: 15, orders-6: 15}}
- {at: 13245, until: 13245, consumer: b, count: 1, offsets: {orders-1: 19, orders-3: 19, orders-5: 18}}
- {at: 13831, until: 13831, consumer: a, count: 1, offsets: {orders-0: 20, orders-2: 20, orders-4: 19, orders-6: 19}}
- {at: 14940, until: 14940, consumer: b, count: 1, offsets: {orders-1: 22, orders-3: 21, orders-5: 21}}
- {at: 15543, until: 15543, consumer: a, count: 1, offsets: {orders-0: 22, orders-2: 22, orders-4: 22, orders-6: 22}}
- {at: 15616, until: 15616, consumer: b, count: 1, offsets: {orders-1: 23, orders-3: 22, orders-5: 22}}
- {at: 16407, until: 16407, consumer: a, count: 1, offsets: {orders-0: 24, orders-2: 23, orders-4: 23, orders-6: 23}}
- {at: 18128, until: 18128, consumer: a, count: 1, offsets: {orders-0: 26, orders-1: 26, orders-2: 26, orders-3: 26, orders-4: 26, orders-5: 25, orders-6: 25}}
- {at: 19825, until: 19825, consumer: a, count: 1, offsets: {orders-0: 27, orders-1: 27, orders-2: 26, orders-3: 26, orders-4: 26, orders-5: 26, orders-6: 26}}
- {at: 21522, until: 21522, consumer: a, count: 1, offsets: {orders-0: 27, orders-1: 27, orders-2: 26, orders-3: 26, orders-4: 26, orders-5: 26, orders-6: 26}}
processed:
- {at: 6579, until: 16231, consumer: a, partition: orders-0, first: 0, end: 24}
- {at: 6645, until: 6689, consumer: b, partition: orders-1, first: 0, end: 6}
- {at: 6676, until: 15733, consumer: a, partition: orders-2, first: 0, end: 23}
- {at: 6705, until: 6705, consumer: b, partition: orders-1, first: 7, end: 8}
- {at: 6707, until: 6707, consumer: b, partition: orders-1, first: 6, end: 7}
- {at: 6723, until: 6723, consumer: b, partition: orders-1, first: 9, end: 10}
- {at: 6725, until: 6725, consumer: b, partition: orders-1, first: 8, end: 9}
- {at: 6744, until: 15150, consumer: b, partition: orders-3, first: 0, end: 22}
- {at: 6762, until: 15932, consumer: a, partition: orders-4, first: 0, end: 23}
- {at: 6829, until: 6829, consumer: b, partition: orders-5, first: 0, end: 1}
- {at: 6844, until: 6844, consumer: b, partition: orders-5, first: 2, end: 3}
- {at: 6847, until: 6847, consumer: b, partition: orders-5, first: 1, end: 2}
- {at: 6854, until: 16130, consumer: a, partition: orders-6, first: 0, end: 23}
- {at: 6864, until: 15356, consumer: b, partition: orders-5, first: 3, end: 22}
- {at: 7278, until: 14950, consumer: b, partition: orders-1, first: 10, end: 22}
- {at: 16454, until: 17834, consumer: a, partition: orders-2, first: 23, end: 26}
- {at: 16454, until: 18447, consumer: a, partition: orders-1, first: 23, end: 27}
- {at: 16473, until: 18147, consumer: a, partition: orders-5, first: 22, end: 26}
- {at: 16473, until: 17931, consumer: a, partition: orders-3, first: 22, end: 26}
- {at: 16634, until: 18033, consumer: a, partition: orders-4, first: 23, end: 26}
- {at: 16831, until: 18231, consumer: a, partition: orders-6, first: 23, end: 26}
- {at: 16932, until: 18333, consumer: a, partition: orders-0, first: 24, end: 27}
log_start: {}
log_end: {orders-0: 27, orders-1: 27, orders-2: 26, orders-3: 26, orders-4: 26, orders-5: 26, orders-6: 26}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 27, orders-1: 27, orders-2: 26, orders-3: 26, orders-4: 26, orders-5: 26, orders-6: 26}, records: {processed: 183, duplicates: 0, duplicate_effects: 0, lost: 1, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          27              27              0               a-b0a18682-0bc6-4187-9024-324d95fdb547 /127.0.0.1      a'
  - 'billing         orders          1          27              27              0               a-b0a18682-0bc6-4187-9024-324d95fdb547 /127.0.0.1      a'
  - 'billing         orders          2          26              26              0               a-b0a18682-0bc6-4187-9024-324d95fdb547 /127.0.0.1      a'
  - 'billing         orders          3          26              26              0               a-b0a18682-0bc6-4187-9024-324d95fdb547 /127.0.0.1      a'
  - 'billing         orders          4          26              26              0               a-b0a18682-0bc6-4187-9024-324d95fdb547 /127.0.0.1      a'
  - 'billing         orders          5          26              26              0               a-b0a18682-0bc6-4187-9024-324d95fdb547 /127.0.0.1      a'
  - 'billing         orders          6          26              26              0               a-b0a18682-0bc6-4187-9024-324d95fdb547 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               27              27              0               a-b0a18682-0bc6-4187-9024-324d95fdb547 /127.0.0.1      a'
  - 'billing         orders          1          0               27              27              0               a-b0a18682-0bc6-4187-9024-324d95fdb547 /127.0.0.1      a'
  - 'billing         orders          2          0               26              26              0               a-b0a18682-0bc6-4187-9024-324d95fdb547 /127.0.0.1      a'
  - 'billing         orders          3          0               26              26              0               a-b0a18682-0bc6-4187-9024-324d95fdb547 /127.0.0.1      a'
  - 'billing         orders          4          0               26              26              0               a-b0a18682-0bc6-4187-9024-324d95fdb547 /127.0.0.1      a'
  - 'billing         orders          5          0               26              26              0               a-b0a18682-0bc6-4187-9024-324d95fdb547 /127.0.0.1      a'
  - 'billing         orders          6          0               26              26              0               a-b0a18682-0bc6-4187-9024-324d95fdb547 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-b0a18682-0bc6-4187-9024-324d95fdb547 /127.0.0.1      a               7               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-b0a18682-0bc6-4187-9024-324d95fdb547 /127.0.0.1      a               7               -               orders:0,1,2,3,4,5,6 -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:22054  (1)      roundrobin           Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:22054  (1)      roundrobin           Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 31938
