# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 4fc2c13365d61031763123dcdb7e05f51770590a1bb8e00518ad6c6d7801a177
events:
- {at: 0, consumer: a, event: started}
- {at: 121, consumer: a, event: join}
- {at: 139, consumer: a, event: member-id-required, member: a-225afbc3-1dac-4865-b0f4-deb31451d7dd}
- {at: 144, consumer: a, event: join}
- {at: 147, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1081, consumer: b, event: join}
- {at: 1097, consumer: b, event: member-id-required, member: b-49de1eab-a796-4264-b4af-26942067ced0}
- {at: 1101, consumer: b, event: join}
- {at: 6157, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6163, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-225afbc3-1dac-4865-b0f4-deb31451d7dd}
- {at: 6167, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-49de1eab-a796-4264-b4af-26942067ced0}
- {at: 6170, group: billing, event: state, state: Stable, generation: 1}
- {at: 6175, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6178, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6189, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6190, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6190, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6202, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6202, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6202, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 7559, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 7559, consumer: a, event: leave}
- {at: 7562, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 7747, consumer: a, event: stopped}
- {at: 8174, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 8209, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 8209, consumer: b, event: join}
- {at: 8210, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 8227, consumer: b, event: joined, generation: 2, assignor: range, role: leader, member: b-49de1eab-a796-4264-b4af-26942067ced0}
- {at: 8228, group: billing, event: state, state: Stable, generation: 2}
- {at: 8260, consumer: b, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 9753, consumer: a, event: started}
- {at: 9835, consumer: a, event: join}
- {at: 9853, consumer: a, event: member-id-required, member: a-d7185e86-1665-4325-887e-e40498ad2022}
- {at: 9853, consumer: a, event: join}
- {at: 9859, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 10240, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 10250, consumer: b, event: revoked, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 10250, consumer: b, event: join}
- {at: 10252, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 10254, consumer: b, event: joined, generation: 3, assignor: range, role: leader, member: b-49de1eab-a796-4264-b4af-26942067ced0}
- {at: 10256, consumer: a, event: joined, generation: 3, assignor: range, role: follower, member: a-d7185e86-1665-4325-887e-e40498ad2022}
- {at: 10261, group: billing, event: state, state: Stable, generation: 3}
- {at: 10268, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 10275, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 12624, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 12624, consumer: b, event: leave}
- {at: 12626, group: billing, event: state, state: PreparingRebalance, generation: 3}
- {at: 12931, consumer: b, event: stopped}
- {at: 13265, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 13273, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 13273, consumer: a, event: join}
- {at: 13274, group: billing, event: state, state: CompletingRebalance, generation: 4}
- {at: 13277, consumer: a, event: joined, generation: 4, assignor: cooperative-sticky, role: leader, member: a-d7185e86-1665-4325-887e-e40498ad2022}
- {at: 13296, group: billing, event: state, state: Stable, generation: 4}
- {at: 13302, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 14933, consumer: b, event: started}
- {at: 15059, consumer: b, event: join}
- {at: 15077, consumer: b, event: member-id-required, member: b-6696ea75-ac1f-459c-9d16-faba28b3a0f4}
- {at: 15077, consumer: b, event: join}
- {at: 15078, group: billing, event: state, state: PreparingRebalance, generation: 4}
- {at: 15285, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 15296, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 15296, consumer: a, event: join}
- {at: 15298, group: billing, event: state, state: CompletingRebalance, generation: 5}
- {at: 15300, consumer: b, event: joined, generation: 5, assignor: cooperative-sticky, role: follower, member: b-6696ea75-ac1f-459c-9d16-faba28b3a0f4}
- {at: 15303, consumer: a, event: joined, generation: 5, assignor: cooperative-sticky, role: leader, member: a-d7185e86-1665-4325-887e-e40498ad2022}
- {at: 15309, group: billing, event: state, state: Stable, generation: 5}
- {at: 15315, consumer: b, event: assigned, partitions: [orders-1, orders-3, orders-5]}
- {at: 15328, consumer: a, event: assigned, partitions: [orders-0, orders-2, orders-4]}
- {at: 16692, consumer: a, event: revoked, partitions: [orders-0, orders-2, orders-4]}
- {at: 16692, consumer: a, event: leave}
- {at: 16694, group: billing, event: state, state: PreparingRebalance, generation: 5}
- {at: 16991, consumer: a, event: stopped}
- {at: 17332, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 17337, consumer: b, event: revoked, partitions: [orders-1, orders-3, orders-5]}
- {at: 17341, consumer: b, event: join}
- {at: 17343, group: billing, event: state, state: CompletingRebalance, generation: 6}
- {at: 17352, consumer: b, event: joined, generation: 6, assignor: cooperative-sticky, role: leader, member: b-6696ea75-ac1f-459c-9d16-faba28b3a0f4}
- {at: 17378, group: billing, event: state, state: Stable, generation: 6}
- {at: 17392, consumer: b, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 18996, consumer: a, event: started}
- {at: 19123, consumer: a, event: join}
- {at: 19168, consumer: a, event: member-id-required, member: a-d7cdc6f3-8b86-4596-8c3f-d8b79b2f8fc3}
- {at: 19168, consumer: a, event: join}
- {at: 19172, group: billing, event: state, state: PreparingRebalance, generation: 6}
- {at: 19362, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 19384, consumer: b, event: revoked, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 19385, consumer: b, event: join}
- {at: 19387, group: billing, event: state, state: CompletingRebalance, generation: 7}
- {at: 19395, consumer: a, event: joined, generation: 7, assignor: cooperative-sticky, role: follower, member: a-d7cdc6f3-8b86-4596-8c3f-d8b79b2f8fc3}
- {at: 19398, consumer: b, event: joined, generation: 7, assignor: cooperative-sticky, role: leader, member: b-6696ea75-ac1f-459c-9d16-faba28b3a0f4}
- {at: 19402, group: billing, event: state, state: Stable, generation: 7}
- {at: 19405, consumer: b, event: assigned, partitions: [orders-1, orders-3, orders-5]}
- {at: 19411, consumer: a, event: assigned, partitions: [orders-0, orders-2, orders-4]}
- {at: 21707, consumer: b, event: revoked, partitions: [orders-1, orders-3, orders-5]}
- {at: 21707, consumer: b, event: leave}
- {at: 21708, group: billing, event: state, state: PreparingRebalance, generation: 7}
- {at: 22023, consumer: b, event: stopped}
- {at: 22400, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 22413, consumer: a, event: join}
- {at: 22414, group: billing, event: state, state: CompletingRebalance, generation: 8}
- {at: 22419, consumer: a, event: joined, generation: 8, assignor: cooperative-sticky, role: leader, member: a-d7cdc6f3-8b86-4596-8c3f-d8b79b2f8fc3}
- {at: 22430, group: billing, event: state, state: Stable, generation: 8}
- {at: 22433, consumer: a, event: assigned, partitions: [orders-1, orders-3, orders-5]}
- {at: 24025, consumer: b, event: started}
- {at: 24120, consumer: b, event: join}
- {at: 24133, consumer: b, event: member-id-required, member: b-e33267fb-698c-4e16-bd6d-4dce36e35bb8}
- {at: 24143, consumer: b, event: join}
- {at: 24146, group: billing, event: state, state: PreparingRebalance, generation: 8}
- {at: 24436, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 24456, consumer: a, event: join}
- {at: 24458, group: billing, event: state, state: CompletingRebalance, generation: 9}
- {at: 24465, consumer: a, event: joined, generation: 9, assignor: cooperative-sticky, role: leader, member: a-d7cdc6f3-8b86-4596-8c3f-d8b79b2f8fc3}
- {at: 24467, consumer: b, event: joined, generation: 9, assignor: cooperative-sticky, role: follower, member: b-e33267fb-698c-4e16-bd6d-4dce36e35bb8}
- {at: 24476, group: billing, event: state, state: Stable, generation: 9}
- {at: 24499, consumer: b, event: assigned, partitions: []}
- {at: 24500, consumer: a, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 24500, consumer: a, event: assigned, partitions: []}
- {at: 24534, consumer: a, event: join}
- {at: 24536, group: billing, event: state, state: PreparingRebalance, generation: 9}
- {at: 25464, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 25469, consumer: b, event: join}
- {at: 25472, group: billing, event: state, state: CompletingRebalance, generation: 10}
- {at: 25483, consumer: a, event: joined, generation: 10, assignor: cooperative-sticky, role: leader, member: a-d7cdc6f3-8b86-4596-8c3f-d8b79b2f8fc3}
- {at: 25484, consumer: b, event: joined, generation: 10, assignor: cooperative-sticky, role: follower, member: b-e33267fb-698c-4e16-bd6d-4dce36e35bb8}
- {at: 25486, group: billing, event: state, state: Stable, generation: 10}
- {at: 25495, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 25496, consumer: a, event: assigned, partitions: []}
commits:
- {at: 7558, until: 7558, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 8208, until: 8208, consumer: b, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 10250, until: 10250, consumer: b, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 12616, until: 12616, consumer: b, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 13273, until: 13273, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 15296, until: 15296, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 16684, until: 16684, consumer: a, count: 1, offsets: {orders-0: 5, orders-2: 5, orders-4: 5}}
- {at: 17333, until: 17333, consumer: b, count: 1, offsets: {orders-1: 5, orders-3: 5, orders-5: 5}}
- {at: 19384, until: 19384, consumer: b, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 21706, until: 21706, consumer: b, count: 1, offsets: {orders-1: 5, orders-3: 5, orders-5: 5}}
- {at: 22413, until: 22413, consumer: a, count: 1, offsets: {orders-0: 5, orders-2: 5, orders-4: 5}}
- {at: 24455, until: 24455, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 24533, until: 24533, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
processed:
- {at: 6234, until: 6261, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 6240, until: 6281, consumer: b, partition: orders-3, first: 0, end: 5}
- {at: 6270, until: 6307, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 6292, until: 6331, consumer: b, partition: orders-4, first: 0, end: 5}
- {at: 6319, until: 6357, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 6344, until: 6380, consumer: b, partition: orders-5, first: 0, end: 5}
log_end: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}, records: {processed: 30, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          5               5               0               a-d7cdc6f3-8b86-4596-8c3f-d8b79b2f8fc3 /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               a-d7cdc6f3-8b86-4596-8c3f-d8b79b2f8fc3 /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               a-d7cdc6f3-8b86-4596-8c3f-d8b79b2f8fc3 /127.0.0.1      a'
  - 'billing         orders          3          5               5               0               b-e33267fb-698c-4e16-bd6d-4dce36e35bb8 /127.0.0.1      b'
  - 'billing         orders          4          5               5               0               b-e33267fb-698c-4e16-bd6d-4dce36e35bb8 /127.0.0.1      b'
  - 'billing         orders          5          5               5               0               b-e33267fb-698c-4e16-bd6d-4dce36e35bb8 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               a-d7cdc6f3-8b86-4596-8c3f-d8b79b2f8fc3 /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               a-d7cdc6f3-8b86-4596-8c3f-d8b79b2f8fc3 /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               a-d7cdc6f3-8b86-4596-8c3f-d8b79b2f8fc3 /127.0.0.1      a'
  - 'billing         orders          3          0               5               5               0               b-e33267fb-698c-4e16-bd6d-4dce36e35bb8 /127.0.0.1      b'
  - 'billing         orders          4          0               5               5               0               b-e33267fb-698c-4e16-bd6d-4dce36e35bb8 /127.0.0.1      b'
  - 'billing         orders          5          0               5               5               0               b-e33267fb-698c-4e16-bd6d-4dce36e35bb8 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-d7cdc6f3-8b86-4596-8c3f-d8b79b2f8fc3 /127.0.0.1      a               3               '
  - 'billing         b-e33267fb-698c-4e16-bd6d-4dce36e35bb8 /127.0.0.1      b               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-d7cdc6f3-8b86-4596-8c3f-d8b79b2f8fc3 /127.0.0.1      a               3               -               orders:0,1,2         -               -                   '
  - 'billing         b-e33267fb-698c-4e16-bd6d-4dce36e35bb8 /127.0.0.1      b               3               -               orders:3,4,5         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:23382  (1)      cooperative-sticky   Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:23382  (1)      cooperative-sticky   Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 66122
