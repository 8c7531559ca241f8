# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 5fe48960f71d7dd381cecb45960f5cd8fb5d1e3ff426f7ad4697a4821da178d5
topic_ids: {orders: uqIIBh4yRoqps_v3PavFlQ}
events:
- {at: 0, consumer: a, event: started}
- {at: 162, consumer: a, event: join, member: 6brHHmoOS6qTKXcPHV0JAw}
- {at: 240, group: billing, event: group-epoch, epoch: 2}
- {at: 240, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {6brHHmoOS6qTKXcPHV0JAw: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 248, group: billing, event: reconciled, member: 6brHHmoOS6qTKXcPHV0JAw, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 308, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 441, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 442, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 442, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 442, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 442, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 442, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 3005, consumer: b, event: started}
- {at: 3284, consumer: b, event: join, member: QU1YM1j_QjeTwBxLq2WWtg}
- {at: 3606, group: billing, event: group-epoch, epoch: 3}
- {at: 3606, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {6brHHmoOS6qTKXcPHV0JAw: [orders-0, orders-1, orders-2], QU1YM1j_QjeTwBxLq2WWtg: [orders-3, orders-4, orders-5]}}
- {at: 3607, group: billing, event: reconciled, member: QU1YM1j_QjeTwBxLq2WWtg, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 3753, consumer: b, event: assigned, partitions: []}
- {at: 4342, group: billing, event: reconciled, member: 6brHHmoOS6qTKXcPHV0JAw, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3, orders-4, orders-5]}
- {at: 4447, consumer: a, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 4473, consumer: a, event: assigned, partitions: []}
- {at: 4508, group: billing, event: reconciled, member: 6brHHmoOS6qTKXcPHV0JAw, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 5776, group: billing, event: reconciled, member: QU1YM1j_QjeTwBxLq2WWtg, epoch: 3, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 5856, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 10653, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 10653, consumer: a, event: leave, epoch: -1}
- {at: 10664, group: billing, event: group-epoch, epoch: 4}
- {at: 10777, consumer: a, event: stopped}
- {at: 11872, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {QU1YM1j_QjeTwBxLq2WWtg: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 11873, group: billing, event: reconciled, member: QU1YM1j_QjeTwBxLq2WWtg, epoch: 4, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 11910, consumer: b, event: assigned, partitions: [orders-0, orders-1, orders-2]}
commits:
- {at: 621, until: 1571, consumer: a, count: 15, offsets: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 7, orders-4: 7, orders-5: 7}}
- {at: 1666, until: 2586, consumer: a, count: 12, offsets: {orders-0: 12, orders-1: 12, orders-2: 12, orders-3: 12, orders-4: 12, orders-5: 12}}
- {at: 2678, until: 3660, consumer: a, count: 11, offsets: {orders-0: 17, orders-1: 17, orders-2: 17, orders-3: 17, orders-4: 17, orders-5: 17}}
- {at: 3773, until: 4410, consumer: a, count: 9, offsets: {orders-0: 22, orders-1: 22, orders-2: 22, orders-3: 21, orders-4: 21, orders-5: 21}}
- {at: 4647, until: 5604, consumer: a, count: 6, offsets: {orders-0: 28, orders-1: 28, orders-2: 28}}
- {at: 5795, until: 6788, consumer: a, count: 6, offsets: {orders-0: 34, orders-1: 34, orders-2: 34}}
- {at: 6360, until: 7302, consumer: b, count: 9, offsets: {orders-3: 36, orders-4: 36, orders-5: 36}}
- {at: 6999, until: 7767, consumer: a, count: 5, offsets: {orders-0: 39, orders-1: 39, orders-2: 39}}
- {at: 7495, until: 8469, consumer: b, count: 6, offsets: {orders-3: 42, orders-4: 41, orders-5: 41}}
- {at: 8001, until: 8983, consumer: a, count: 6, offsets: {orders-0: 45, orders-1: 45, orders-2: 45}}
- {at: 8514, until: 9481, consumer: b, count: 7, offsets: {orders-3: 47, orders-4: 47, orders-5: 47}}
- {at: 9168, until: 9974, consumer: a, count: 5, offsets: {orders-0: 50, orders-1: 50, orders-2: 50}}
- {at: 9665, until: 10502, consumer: b, count: 6, offsets: {orders-3: 52, orders-4: 52, orders-5: 52}}
- {at: 10182, until: 10598, consumer: a, count: 3, offsets: {orders-0: 53, orders-1: 53, orders-2: 53}}
- {at: 10689, until: 11668, consumer: b, count: 6, offsets: {orders-3: 58, orders-4: 58, orders-5: 58}}
- {at: 11883, until: 11883, consumer: b, count: 1, offsets: {orders-3: 59, orders-4: 59, orders-5: 59}}
- {at: 12071, until: 13007, consumer: b, count: 9, offsets: {orders-0: 65, orders-1: 65, orders-2: 65, orders-3: 64, orders-4: 64, orders-5: 64}}
- {at: 13104, until: 14055, consumer: b, count: 12, offsets: {orders-0: 70, orders-1: 70, orders-2: 70, orders-3: 70, orders-4: 70, orders-5: 70}}
processed:
- {at: 492, until: 4368, consumer: a, partition: orders-0, first: 0, end: 22}
- {at: 506, until: 4371, consumer: a, partition: orders-1, first: 0, end: 22}
- {at: 531, until: 4381, consumer: a, partition: orders-2, first: 0, end: 22}
- {at: 546, until: 4289, consumer: a, partition: orders-3, first: 0, end: 21}
- {at: 567, until: 4289, consumer: a, partition: orders-4, first: 0, end: 21}
- {at: 594, until: 4289, consumer: a, partition: orders-5, first: 0, end: 21}
- {at: 4583, until: 10552, consumer: a, partition: orders-0, first: 22, end: 53}
- {at: 4590, until: 10557, consumer: a, partition: orders-1, first: 22, end: 53}
- {at: 4600, until: 10572, consumer: a, partition: orders-2, first: 22, end: 53}
- {at: 6262, until: 11849, consumer: b, partition: orders-3, first: 21, end: 59}
- {at: 6399, until: 11866, consumer: b, partition: orders-4, first: 21, end: 59}
- {at: 6487, until: 11870, consumer: b, partition: orders-5, first: 21, end: 59}
- {at: 12042, until: 14033, consumer: b, partition: orders-3, first: 59, end: 70}
- {at: 12058, until: 14038, consumer: b, partition: orders-4, first: 59, end: 70}
- {at: 12064, until: 14048, consumer: b, partition: orders-5, first: 59, end: 70}
- {at: 12319, until: 13942, consumer: b, partition: orders-0, first: 53, end: 70}
- {at: 12397, until: 13944, consumer: b, partition: orders-1, first: 53, end: 70}
- {at: 12478, until: 13954, consumer: b, partition: orders-2, first: 53, end: 70}
log_start: {}
log_end: {orders-0: 70, orders-1: 70, orders-2: 70, orders-3: 70, orders-4: 70, orders-5: 70}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 70, orders-1: 70, orders-2: 70, orders-3: 70, orders-4: 70, orders-5: 70}, records: {processed: 420, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 28}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          70              70              0               QU1YM1j_QjeTwBxLq2WWtg /127.0.0.1      b'
  - 'billing         orders          1          70              70              0               QU1YM1j_QjeTwBxLq2WWtg /127.0.0.1      b'
  - 'billing         orders          2          70              70              0               QU1YM1j_QjeTwBxLq2WWtg /127.0.0.1      b'
  - 'billing         orders          3          70              70              0               QU1YM1j_QjeTwBxLq2WWtg /127.0.0.1      b'
  - 'billing         orders          4          70              70              0               QU1YM1j_QjeTwBxLq2WWtg /127.0.0.1      b'
  - 'billing         orders          5          70              70              0               QU1YM1j_QjeTwBxLq2WWtg /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               70              70              0               QU1YM1j_QjeTwBxLq2WWtg /127.0.0.1      b'
  - 'billing         orders          1          0               70              70              0               QU1YM1j_QjeTwBxLq2WWtg /127.0.0.1      b'
  - 'billing         orders          2          0               70              70              0               QU1YM1j_QjeTwBxLq2WWtg /127.0.0.1      b'
  - 'billing         orders          3          0               70              70              0               QU1YM1j_QjeTwBxLq2WWtg /127.0.0.1      b'
  - 'billing         orders          4          0               70              70              0               QU1YM1j_QjeTwBxLq2WWtg /127.0.0.1      b'
  - 'billing         orders          5          0               70              70              0               QU1YM1j_QjeTwBxLq2WWtg /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         QU1YM1j_QjeTwBxLq2WWtg /127.0.0.1      b               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         QU1YM1j_QjeTwBxLq2WWtg /127.0.0.1      b               6               4               orders:0,1,2,3,4,5   4               orders:0,1,2,3,4,5  '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:20215  (1)      uniform              Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:20215  (1)      uniform              Stable               4               4                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 31130
