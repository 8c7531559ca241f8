# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: c168f67bbcebfb351665f1dcd4422905a6d0cb61bac0ac145c13314c7b36f4dc
topic_ids: {orders: R8Xao0lDRTC4PcNKolbFgw}
events:
- {at: 0, consumer: a, event: started}
- {at: 316, consumer: a, event: join}
- {at: 333, consumer: a, event: member-id-required, member: a-fade94b1-c4e4-4824-b4be-c3dfa8a72152}
- {at: 335, consumer: a, event: join}
- {at: 342, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1017, consumer: b-0, event: started}
- {at: 1018, consumer: b-1, event: started}
- {at: 1018, consumer: b-2, event: started}
- {at: 1381, consumer: b-2, event: join}
- {at: 1400, consumer: b-1, event: join}
- {at: 1401, consumer: b-2, event: member-id-required, member: b-2-61c40b73-30fc-405d-bb73-e03198e1b9ac}
- {at: 1402, consumer: b-2, event: join}
- {at: 1433, consumer: b-0, event: join}
- {at: 1441, consumer: b-1, event: member-id-required, member: b-1-1f16bad7-6a6d-4577-ad26-c6db6fe65627}
- {at: 1443, consumer: b-1, event: join}
- {at: 1464, consumer: b-0, event: member-id-required, member: b-0-2e4738d9-9688-4cd2-8d47-5c229f341c50}
- {at: 1474, consumer: b-0, event: join}
- {at: 6358, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6364, consumer: b-0, event: joined, generation: 1, assignor: range, role: follower, member: b-0-2e4738d9-9688-4cd2-8d47-5c229f341c50}
- {at: 6367, consumer: b-1, event: joined, generation: 1, assignor: range, role: follower, member: b-1-1f16bad7-6a6d-4577-ad26-c6db6fe65627}
- {at: 6374, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-fade94b1-c4e4-4824-b4be-c3dfa8a72152}
- {at: 6386, consumer: b-2, event: joined, generation: 1, assignor: range, role: follower, member: b-2-61c40b73-30fc-405d-bb73-e03198e1b9ac}
- {at: 6393, group: billing, event: state, state: Stable, generation: 1}
- {at: 6404, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 6684, consumer: b-0, event: assigned, partitions: [orders-2, orders-3]}
- {at: 6685, consumer: b-2, event: assigned, partitions: [orders-6, orders-7]}
- {at: 6686, consumer: b-1, event: assigned, partitions: [orders-4, orders-5]}
- {at: 6686, consumer: b-2, event: reset, partition: orders-7, offset: 0}
- {at: 6700, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6700, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6707, consumer: b-2, event: reset, partition: orders-6, offset: 0}
- {at: 6708, consumer: b-0, event: reset, partition: orders-2, offset: 0}
- {at: 6708, consumer: b-0, event: reset, partition: orders-3, offset: 0}
- {at: 6709, consumer: b-1, event: reset, partition: orders-4, offset: 0}
- {at: 6709, consumer: b-1, event: reset, partition: orders-5, offset: 0}
- {at: 8570, consumer: b-0, event: killed}
- {at: 8570, consumer: b-1, event: killed}
- {at: 8570, consumer: b-2, event: killed}
- {at: 14868, group: billing, event: expired, member: b-0-2e4738d9-9688-4cd2-8d47-5c229f341c50}
- {at: 14868, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 14878, group: billing, event: expired, member: b-1-1f16bad7-6a6d-4577-ad26-c6db6fe65627}
- {at: 14886, group: billing, event: expired, member: b-2-61c40b73-30fc-405d-bb73-e03198e1b9ac}
- {at: 15400, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 15473, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 15473, group: billing, event: state, state: Stable, generation: 2}
- {at: 15473, consumer: a, event: revoked, partitions: [orders-0, orders-1]}
- {at: 15474, consumer: a, event: join}
- {at: 15474, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-fade94b1-c4e4-4824-b4be-c3dfa8a72152}
- {at: 15477, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5, orders-6, orders-7]}
- {at: 15680, consumer: a, event: reset, partition: orders-7, offset: 0}
- {at: 15692, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 15692, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 15692, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 15692, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 15692, consumer: a, event: reset, partition: orders-6, offset: 0}
- {at: 17550, consumer: b-0, event: started}
- {at: 17551, consumer: b-1, event: started}
- {at: 17552, consumer: b-2, event: started}
- {at: 17762, consumer: b-1, event: join}
- {at: 17779, consumer: b-2, event: join}
- {at: 17787, consumer: b-0, event: join}
- {at: 17818, consumer: b-1, event: member-id-required, member: b-1-bb400998-c36a-4f5e-b625-d8cc739cfe58}
- {at: 17818, consumer: b-1, event: join}
- {at: 17818, consumer: b-2, event: member-id-required, member: b-2-4c9e7de6-5cc1-425f-bc89-3fe3f9670dde}
- {at: 17818, consumer: b-2, event: join}
- {at: 17818, consumer: b-0, event: member-id-required, member: b-0-4f226caf-6ed6-47ce-9fcd-4055f427a46a}
- {at: 17829, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 17830, consumer: b-0, event: join}
- {at: 18447, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 18461, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5, orders-6, orders-7]}
- {at: 18472, consumer: a, event: join}
- {at: 18480, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 18486, consumer: a, event: joined, generation: 3, assignor: range, role: leader, member: a-fade94b1-c4e4-4824-b4be-c3dfa8a72152}
- {at: 18493, consumer: b-0, event: joined, generation: 3, assignor: range, role: follower, member: b-0-4f226caf-6ed6-47ce-9fcd-4055f427a46a}
- {at: 18500, consumer: b-1, event: joined, generation: 3, assignor: range, role: follower, member: b-1-bb400998-c36a-4f5e-b625-d8cc739cfe58}
- {at: 18501, consumer: b-2, event: joined, generation: 3, assignor: range, role: follower, member: b-2-4c9e7de6-5cc1-425f-bc89-3fe3f9670dde}
- {at: 18509, group: billing, event: state, state: Stable, generation: 3}
- {at: 18519, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 18520, consumer: b-2, event: assigned, partitions: [orders-6, orders-7]}
- {at: 18528, consumer: b-0, event: assigned, partitions: [orders-2, orders-3]}
- {at: 18529, consumer: b-1, event: assigned, partitions: [orders-4, orders-5]}
commits:
- {at: 11413, until: 11413, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5}}
- {at: 15473, until: 15473, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5}}
- {at: 18461, until: 18461, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5, orders-6: 5, orders-7: 5}}
- {at: 23526, until: 23526, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5}}
- {at: 23532, until: 23532, consumer: b-2, count: 1, offsets: {orders-6: 5, orders-7: 5}}
- {at: 23549, until: 23549, consumer: b-1, count: 1, offsets: {orders-4: 5, orders-5: 5}}
- {at: 23550, until: 23550, consumer: b-0, count: 1, offsets: {orders-2: 5, orders-3: 5}}
processed:
- {at: 6700, until: 6705, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 6705, until: 6705, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 6709, until: 6730, consumer: b-2, partition: orders-7, first: 0, end: 5}
- {at: 6709, until: 6720, consumer: b-0, partition: orders-2, first: 0, end: 5}
- {at: 6709, until: 6738, consumer: b-1, partition: orders-4, first: 0, end: 5}
- {at: 6731, until: 6771, consumer: b-0, partition: orders-3, first: 0, end: 5}
- {at: 6737, until: 6778, consumer: b-2, partition: orders-6, first: 0, end: 5}
- {at: 6748, until: 6792, consumer: b-1, partition: orders-5, first: 0, end: 5}
- {at: 15753, until: 15790, consumer: a, partition: orders-7, first: 0, end: 5}
- {at: 15799, until: 15840, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 15849, until: 15890, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 15899, until: 15939, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 15950, until: 15993, consumer: a, partition: orders-5, first: 0, end: 5}
- {at: 16000, until: 16051, consumer: a, partition: orders-6, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5, orders-6: 5, orders-7: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5, orders-6: 5, orders-7: 5}, records: {processed: 40, duplicates: 30, duplicate_effects: 30, lost: 0, skipped: 0, pending: 0}, pace: 25}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          5               5               0               a-fade94b1-c4e4-4824-b4be-c3dfa8a72152   /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               a-fade94b1-c4e4-4824-b4be-c3dfa8a72152   /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               b-0-4f226caf-6ed6-47ce-9fcd-4055f427a46a /127.0.0.1      b-0'
  - 'billing         orders          3          5               5               0               b-0-4f226caf-6ed6-47ce-9fcd-4055f427a46a /127.0.0.1      b-0'
  - 'billing         orders          6          5               5               0               b-2-4c9e7de6-5cc1-425f-bc89-3fe3f9670dde /127.0.0.1      b-2'
  - 'billing         orders          7          5               5               0               b-2-4c9e7de6-5cc1-425f-bc89-3fe3f9670dde /127.0.0.1      b-2'
  - 'billing         orders          4          5               5               0               b-1-bb400998-c36a-4f5e-b625-d8cc739cfe58 /127.0.0.1      b-1'
  - 'billing         orders          5          5               5               0               b-1-bb400998-c36a-4f5e-b625-d8cc739cfe58 /127.0.0.1      b-1'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               a-fade94b1-c4e4-4824-b4be-c3dfa8a72152   /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               a-fade94b1-c4e4-4824-b4be-c3dfa8a72152   /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               b-0-4f226caf-6ed6-47ce-9fcd-4055f427a46a /127.0.0.1      b-0'
  - 'billing         orders          3          0               5               5               0               b-0-4f226caf-6ed6-47ce-9fcd-4055f427a46a /127.0.0.1      b-0'
  - 'billing         orders          6          0               5               5               0               b-2-4c9e7de6-5cc1-425f-bc89-3fe3f9670dde /127.0.0.1      b-2'
  - 'billing         orders          7          0               5               5               0               b-2-4c9e7de6-5cc1-425f-bc89-3fe3f9670dde /127.0.0.1      b-2'
  - 'billing         orders          4          0               5               5               0               b-1-bb400998-c36a-4f5e-b625-d8cc739cfe58 /127.0.0.1      b-1'
  - 'billing         orders          5          0               5               5               0               b-1-bb400998-c36a-4f5e-b625-d8cc739cfe58 /127.0.0.1      b-1'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-fade94b1-c4e4-4824-b4be-c3dfa8a72152   /127.0.0.1      a               2               '
  - 'billing         b-0-4f226caf-6ed6-47ce-9fcd-4055f427a46a /127.0.0.1      b-0             2               '
  - 'billing         b-2-4c9e7de6-5cc1-425f-bc89-3fe3f9670dde /127.0.0.1      b-2             2               '
  - 'billing         b-1-bb400998-c36a-4f5e-b625-d8cc739cfe58 /127.0.0.1      b-1             2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-fade94b1-c4e4-4824-b4be-c3dfa8a72152   /127.0.0.1      a               2               -               orders:0,1           -               -                   '
  - 'billing         b-0-4f226caf-6ed6-47ce-9fcd-4055f427a46a /127.0.0.1      b-0             2               -               orders:2,3           -               -                   '
  - 'billing         b-2-4c9e7de6-5cc1-425f-bc89-3fe3f9670dde /127.0.0.1      b-2             2               -               orders:6,7           -               -                   '
  - 'billing         b-1-bb400998-c36a-4f5e-b625-d8cc739cfe58 /127.0.0.1      b-1             2               -               orders:4,5           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:26388  (1)      range                Stable               4'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:26388  (1)      range                Stable               -               -                         4'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 65839
