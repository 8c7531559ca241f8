# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 452d67a5a0e03fa0e7703a43b5d1e21cb28332207ccc48bb1b6eabdd4a8a239d
events:
- {at: 0, consumer: a, event: started}
- {at: 56, consumer: a, event: join}
- {at: 64, consumer: a, event: member-id-required, member: consumer-billing-1-b4b567cc-2aeb-4601-b621-6fe2ce06bacb}
- {at: 65, consumer: a, event: join}
- {at: 68, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1053, consumer: b, event: join}
- {at: 1058, consumer: b, event: member-id-required, member: consumer-billing-1-19c0951c-826b-4ed3-89a0-f4f2ea459feb}
- {at: 1059, consumer: b, event: join}
- {at: 1500, consumer: c, event: started}
- {at: 1529, consumer: c, event: join}
- {at: 1534, consumer: c, event: member-id-required, member: consumer-billing-1-0bac453f-2d5e-401f-8481-b47025add76f}
- {at: 1534, consumer: c, event: join}
- {at: 6069, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6071, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: consumer-billing-1-19c0951c-826b-4ed3-89a0-f4f2ea459feb}
- {at: 6072, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: consumer-billing-1-b4b567cc-2aeb-4601-b621-6fe2ce06bacb}
- {at: 6074, consumer: c, event: joined, generation: 1, assignor: range, role: follower, member: consumer-billing-1-0bac453f-2d5e-401f-8481-b47025add76f}
- {at: 6077, group: billing, event: state, state: Stable, generation: 1}
- {at: 6084, consumer: a, event: assigned, partitions: [orders-4, orders-5]}
- {at: 6085, consumer: c, event: assigned, partitions: [orders-0, orders-1]}
- {at: 6085, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
- {at: 6107, consumer: c, event: reset, partition: orders-0, offset: 0}
- {at: 6109, consumer: c, event: reset, partition: orders-1, offset: 0}
- {at: 6112, consumer: b, event: reset, partition: orders-2, offset: 0}
- {at: 6112, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6114, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 6117, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 8556, consumer: b, event: revoked, partitions: [orders-2, orders-3]}
- {at: 8556, consumer: b, event: leave}
- {at: 8556, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 8616, consumer: b, event: stopped}
- {at: 9078, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 9093, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 9094, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 9094, consumer: c, event: revoked, partitions: [orders-0, orders-1]}
- {at: 9094, consumer: c, event: join}
- {at: 9094, consumer: c, event: joined, generation: 2, assignor: range, role: follower, member: consumer-billing-1-0bac453f-2d5e-401f-8481-b47025add76f}
- {at: 9095, consumer: a, event: revoked, partitions: [orders-4, orders-5]}
- {at: 9095, consumer: a, event: join}
- {at: 9095, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: consumer-billing-1-b4b567cc-2aeb-4601-b621-6fe2ce06bacb}
- {at: 9095, group: billing, event: state, state: Stable, generation: 2}
- {at: 9097, consumer: c, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 9098, consumer: a, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 11618, consumer: b, event: started}
- {at: 11651, consumer: b, event: join}
- {at: 11654, consumer: b, event: member-id-required, member: consumer-billing-1-286218d0-537c-4a21-95a0-b5bcaf89d964}
- {at: 11655, consumer: b, event: join}
- {at: 11657, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 12099, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 12103, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 12105, consumer: a, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 12107, consumer: a, event: join}
- {at: 12109, consumer: c, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 12111, consumer: c, event: join}
- {at: 12114, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 12114, consumer: a, event: joined, generation: 3, assignor: range, role: leader, member: consumer-billing-1-b4b567cc-2aeb-4601-b621-6fe2ce06bacb}
- {at: 12117, group: billing, event: state, state: Stable, generation: 3}
- {at: 12119, consumer: c, event: joined, generation: 3, assignor: range, role: follower, member: consumer-billing-1-0bac453f-2d5e-401f-8481-b47025add76f}
- {at: 12120, consumer: b, event: joined, generation: 3, assignor: range, role: follower, member: consumer-billing-1-286218d0-537c-4a21-95a0-b5bcaf89d964}
- {at: 12120, consumer: a, event: assigned, partitions: [orders-4, orders-5]}
- {at: 12128, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
- {at: 12128, consumer: c, event: assigned, partitions: [orders-0, orders-1]}
commits:
- {at: 8555, until: 8555, consumer: b, count: 1, offsets: {orders-2: 28, orders-3: 28}}
- {at: 9094, until: 9094, consumer: c, count: 1, offsets: {orders-0: 30, orders-1: 30}}
- {at: 9095, until: 9095, consumer: a, count: 1, offsets: {orders-4: 30, orders-5: 30}}
- {at: 12104, until: 12104, consumer: a, count: 1, offsets: {orders-3: 40, orders-4: 40, orders-5: 40}}
- {at: 12108, until: 12108, consumer: c, count: 1, offsets: {orders-0: 40, orders-1: 40, orders-2: 40}}
- {at: 17123, until: 17123, consumer: a, count: 1, offsets: {orders-4: 46, orders-5: 46}}
- {at: 17131, until: 17131, consumer: c, count: 1, offsets: {orders-0: 47, orders-1: 47}}
- {at: 17131, until: 17131, consumer: b, count: 1, offsets: {orders-2: 47, orders-3: 47}}
processed:
- {at: 6138, until: 8321, consumer: b, partition: orders-2, first: 0, end: 28}
- {at: 6139, until: 8822, consumer: c, partition: orders-0, first: 0, end: 30}
- {at: 6144, until: 9021, consumer: a, partition: orders-4, first: 0, end: 30}
- {at: 6337, until: 8332, consumer: b, partition: orders-3, first: 0, end: 28}
- {at: 6344, until: 9031, consumer: a, partition: orders-5, first: 0, end: 30}
- {at: 6349, until: 8832, consumer: c, partition: orders-1, first: 0, end: 30}
- {at: 9131, until: 11820, consumer: c, partition: orders-0, first: 30, end: 40}
- {at: 9142, until: 11831, consumer: c, partition: orders-1, first: 30, end: 40}
- {at: 9152, until: 11924, consumer: c, partition: orders-2, first: 28, end: 40}
- {at: 9331, until: 11924, consumer: a, partition: orders-3, first: 28, end: 40}
- {at: 9361, until: 12022, consumer: a, partition: orders-4, first: 30, end: 40}
- {at: 9371, until: 12032, consumer: a, partition: orders-5, first: 30, end: 40}
- {at: 12153, until: 13921, consumer: c, partition: orders-0, first: 40, end: 47}
- {at: 12164, until: 13932, consumer: c, partition: orders-1, first: 40, end: 47}
- {at: 12229, until: 14023, consumer: b, partition: orders-2, first: 40, end: 47}
- {at: 12238, until: 14033, consumer: b, partition: orders-3, first: 40, end: 47}
- {at: 12322, until: 13820, consumer: a, partition: orders-4, first: 40, end: 46}
- {at: 12332, until: 13831, consumer: a, partition: orders-5, first: 40, end: 46}
log_end: {orders-0: 47, orders-1: 47, orders-2: 47, orders-3: 47, orders-4: 46, orders-5: 46}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 47, orders-1: 47, orders-2: 47, orders-3: 47, orders-4: 46, orders-5: 46}, records: {processed: 280, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                                             HOST            CLIENT-ID'
  - 'billing         orders          2          47              47              0               consumer-billing-1-286218d0-537c-4a21-95a0-b5bcaf89d964 /127.0.0.1      consumer-billing-1'
  - 'billing         orders          3          47              47              0               consumer-billing-1-286218d0-537c-4a21-95a0-b5bcaf89d964 /127.0.0.1      consumer-billing-1'
  - 'billing         orders          0          47              47              0               consumer-billing-1-0bac453f-2d5e-401f-8481-b47025add76f /127.0.0.1      consumer-billing-1'
  - 'billing         orders          1          47              47              0               consumer-billing-1-0bac453f-2d5e-401f-8481-b47025add76f /127.0.0.1      consumer-billing-1'
  - 'billing         orders          4          46              46              0               consumer-billing-1-b4b567cc-2aeb-4601-b621-6fe2ce06bacb /127.0.0.1      consumer-billing-1'
  - 'billing         orders          5          46              46              0               consumer-billing-1-b4b567cc-2aeb-4601-b621-6fe2ce06bacb /127.0.0.1      consumer-billing-1'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                                             HOST            CLIENT-ID'
  - 'billing         orders          2          0               47              47              0               consumer-billing-1-286218d0-537c-4a21-95a0-b5bcaf89d964 /127.0.0.1      consumer-billing-1'
  - 'billing         orders          3          0               47              47              0               consumer-billing-1-286218d0-537c-4a21-95a0-b5bcaf89d964 /127.0.0.1      consumer-billing-1'
  - 'billing         orders          0          0               47              47              0               consumer-billing-1-0bac453f-2d5e-401f-8481-b47025add76f /127.0.0.1      consumer-billing-1'
  - 'billing         orders          1          0               47              47              0               consumer-billing-1-0bac453f-2d5e-401f-8481-b47025add76f /127.0.0.1      consumer-billing-1'
  - 'billing         orders          4          0               46              46              0               consumer-billing-1-b4b567cc-2aeb-4601-b621-6fe2ce06bacb /127.0.0.1      consumer-billing-1'
  - 'billing         orders          5          0               46              46              0               consumer-billing-1-b4b567cc-2aeb-4601-b621-6fe2ce06bacb /127.0.0.1      consumer-billing-1'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                                             HOST            CLIENT-ID          #PARTITIONS     '
  - 'billing         consumer-billing-1-286218d0-537c-4a21-95a0-b5bcaf89d964 /127.0.0.1      consumer-billing-1 2               '
  - 'billing         consumer-billing-1-0bac453f-2d5e-401f-8481-b47025add76f /127.0.0.1      consumer-billing-1 2               '
  - 'billing         consumer-billing-1-b4b567cc-2aeb-4601-b621-6fe2ce06bacb /127.0.0.1      consumer-billing-1 2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                                             HOST            CLIENT-ID          #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         consumer-billing-1-286218d0-537c-4a21-95a0-b5bcaf89d964 /127.0.0.1      consumer-billing-1 2               -               orders:2,3           -               -                   '
  - 'billing         consumer-billing-1-0bac453f-2d5e-401f-8481-b47025add76f /127.0.0.1      consumer-billing-1 2               -               orders:0,1           -               -                   '
  - 'billing         consumer-billing-1-b4b567cc-2aeb-4601-b621-6fe2ce06bacb /127.0.0.1      consumer-billing-1 2               -               orders:4,5           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21267  (1)      range                Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21267  (1)      range                Stable               -               -                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 31270
