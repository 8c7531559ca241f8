# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: d768040ac13befc0f29157914c898f7a3a792d0478133f9b10d3764ba39f381c
topic_ids: {orders: mliL1kiTSUifnJH5G6pKHA}
events:
- {at: 0, consumer: a, event: started}
- {at: 141, consumer: a, event: join}
- {at: 159, consumer: a, event: member-id-required, member: a-e1c87c58-0fff-4c0c-a0c8-70a6b482a36b}
- {at: 164, consumer: a, event: join}
- {at: 166, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1180, consumer: b, event: join}
- {at: 1216, consumer: b, event: member-id-required, member: b-a49c56bc-2214-4b21-a68f-b4f64584b36c}
- {at: 1217, consumer: b, event: join}
- {at: 6169, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6172, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: leader, member: a-e1c87c58-0fff-4c0c-a0c8-70a6b482a36b}
- {at: 6173, consumer: b, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: b-a49c56bc-2214-4b21-a68f-b4f64584b36c}
- {at: 6207, group: billing, event: state, state: Stable, generation: 1}
- {at: 6211, consumer: b, event: assigned, partitions: [orders-1, orders-3, orders-5]}
- {at: 6214, consumer: a, event: assigned, partitions: [orders-0, orders-2, orders-4]}
- {at: 6251, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6253, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6253, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 6264, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6264, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6264, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 8401, consumer: c, event: started}
- {at: 8447, consumer: c, event: join}
- {at: 8473, consumer: c, event: member-id-required, member: c-6183dee7-e000-4ace-9532-704adce135f7}
- {at: 8474, consumer: c, event: join}
- {at: 8475, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 9182, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 9225, consumer: c, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: c-6183dee7-e000-4ace-9532-704adce135f7}
- {at: 9225, consumer: a, event: join}
- {at: 9225, consumer: a, event: joined, generation: 2, assignor: cooperative-sticky, role: leader, member: a-e1c87c58-0fff-4c0c-a0c8-70a6b482a36b}
- {at: 9226, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 9226, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 9227, consumer: b, event: join}
- {at: 9227, consumer: b, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: b-a49c56bc-2214-4b21-a68f-b4f64584b36c}
- {at: 9233, group: billing, event: state, state: Stable, generation: 2}
- {at: 9241, consumer: a, event: revoked, partitions: [orders-4]}
- {at: 9242, consumer: a, event: assigned, partitions: []}
- {at: 9250, consumer: c, event: assigned, partitions: []}
- {at: 9257, consumer: a, event: join}
- {at: 9260, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 10216, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 10220, consumer: c, event: join}
- {at: 15709, group: billing, event: expired, member: b-a49c56bc-2214-4b21-a68f-b4f64584b36c}
- {at: 15712, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 15718, consumer: a, event: joined, generation: 3, assignor: cooperative-sticky, role: leader, member: a-e1c87c58-0fff-4c0c-a0c8-70a6b482a36b}
- {at: 15719, consumer: c, event: joined, generation: 3, assignor: cooperative-sticky, role: follower, member: c-6183dee7-e000-4ace-9532-704adce135f7}
- {at: 15727, group: billing, event: state, state: Stable, generation: 3}
- {at: 15733, consumer: c, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 15734, consumer: a, event: assigned, partitions: [orders-1]}
- {at: 16194, consumer: b, event: join}
- {at: 16235, consumer: b, event: lost, partitions: [orders-1, orders-3, orders-5]}
- {at: 16236, consumer: b, event: join}
- {at: 16250, consumer: b, event: member-id-required, member: b-42671576-015a-434c-928d-bbe5e5fc368e}
- {at: 16256, consumer: b, event: join}
- {at: 16272, group: billing, event: state, state: PreparingRebalance, generation: 3}
- {at: 16729, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 16741, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 16748, consumer: a, event: join}
- {at: 16770, consumer: c, event: join}
- {at: 16780, group: billing, event: state, state: CompletingRebalance, generation: 4}
- {at: 16783, consumer: b, event: joined, generation: 4, assignor: cooperative-sticky, role: follower, member: b-42671576-015a-434c-928d-bbe5e5fc368e}
- {at: 16785, consumer: a, event: joined, generation: 4, assignor: cooperative-sticky, role: leader, member: a-e1c87c58-0fff-4c0c-a0c8-70a6b482a36b}
- {at: 16785, consumer: c, event: joined, generation: 4, assignor: cooperative-sticky, role: follower, member: c-6183dee7-e000-4ace-9532-704adce135f7}
- {at: 16795, group: billing, event: state, state: Stable, generation: 4}
- {at: 16803, consumer: b, event: assigned, partitions: []}
- {at: 16814, consumer: a, event: revoked, partitions: [orders-2]}
- {at: 16815, consumer: a, event: assigned, partitions: []}
- {at: 16819, consumer: c, event: revoked, partitions: [orders-5]}
- {at: 16819, consumer: c, event: assigned, partitions: []}
- {at: 16834, consumer: a, event: join}
- {at: 16846, group: billing, event: state, state: PreparingRebalance, generation: 4}
- {at: 16875, consumer: c, event: join}
- {at: 17794, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 17795, consumer: b, event: join}
- {at: 17800, consumer: c, event: joined, generation: 5, assignor: cooperative-sticky, role: follower, member: c-6183dee7-e000-4ace-9532-704adce135f7}
- {at: 17802, consumer: a, event: joined, generation: 5, assignor: cooperative-sticky, role: leader, member: a-e1c87c58-0fff-4c0c-a0c8-70a6b482a36b}
- {at: 17802, group: billing, event: state, state: CompletingRebalance, generation: 5}
- {at: 17806, consumer: b, event: joined, generation: 5, assignor: cooperative-sticky, role: follower, member: b-42671576-015a-434c-928d-bbe5e5fc368e}
- {at: 17811, group: billing, event: state, state: Stable, generation: 5}
- {at: 17820, consumer: a, event: assigned, partitions: []}
- {at: 17821, consumer: c, event: assigned, partitions: []}
- {at: 17830, consumer: b, event: assigned, partitions: [orders-2, orders-5]}
commits:
- {at: 9221, until: 9221, consumer: a, count: 1, offsets: {orders-0: 5, orders-2: 5, orders-4: 5}}
- {at: 9227, until: 9227, consumer: b, count: 1, offsets: {orders-1: 5, orders-3: 5, orders-5: 5}}
- {at: 9256, until: 9256, consumer: a, count: 1, offsets: {orders-0: 5, orders-2: 5}}
- {at: 16741, until: 16741, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 16764, until: 16764, consumer: c, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 16826, until: 16826, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5}}
- {at: 16875, until: 16875, consumer: c, count: 1, offsets: {orders-3: 5, orders-4: 5}}
- {at: 22855, until: 22855, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5}}
- {at: 22858, until: 22858, consumer: c, count: 1, offsets: {orders-3: 5, orders-4: 5}}
- {at: 22861, until: 22861, consumer: b, count: 1, offsets: {orders-2: 5, orders-5: 5}}
- {at: 27846, until: 27846, consumer: c, count: 1, offsets: {orders-3: 5, orders-4: 5}}
- {at: 27849, until: 27849, consumer: b, count: 1, offsets: {orders-2: 5, orders-5: 5}}
- {at: 27852, until: 27852, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5}}
processed:
- {at: 6293, until: 6331, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 6307, until: 6347, consumer: b, partition: orders-1, first: 0, end: 5}
- {at: 6341, until: 6381, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 6356, until: 6397, consumer: b, partition: orders-3, first: 0, end: 5}
- {at: 6391, until: 6431, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 6407, until: 6447, consumer: b, partition: orders-5, first: 0, end: 5}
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
  - 'billing         orders          2          5               5               0               b-42671576-015a-434c-928d-bbe5e5fc368e /127.0.0.1      b'
  - 'billing         orders          5          5               5               0               b-42671576-015a-434c-928d-bbe5e5fc368e /127.0.0.1      b'
  - 'billing         orders          3          5               5               0               c-6183dee7-e000-4ace-9532-704adce135f7 /127.0.0.1      c'
  - 'billing         orders          4          5               5               0               c-6183dee7-e000-4ace-9532-704adce135f7 /127.0.0.1      c'
  - 'billing         orders          0          5               5               0               a-e1c87c58-0fff-4c0c-a0c8-70a6b482a36b /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               a-e1c87c58-0fff-4c0c-a0c8-70a6b482a36b /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          2          0               5               5               0               b-42671576-015a-434c-928d-bbe5e5fc368e /127.0.0.1      b'
  - 'billing         orders          5          0               5               5               0               b-42671576-015a-434c-928d-bbe5e5fc368e /127.0.0.1      b'
  - 'billing         orders          3          0               5               5               0               c-6183dee7-e000-4ace-9532-704adce135f7 /127.0.0.1      c'
  - 'billing         orders          4          0               5               5               0               c-6183dee7-e000-4ace-9532-704adce135f7 /127.0.0.1      c'
  - 'billing         orders          0          0               5               5               0               a-e1c87c58-0fff-4c0c-a0c8-70a6b482a36b /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               a-e1c87c58-0fff-4c0c-a0c8-70a6b482a36b /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-42671576-015a-434c-928d-bbe5e5fc368e /127.0.0.1      b               2               '
  - 'billing         c-6183dee7-e000-4ace-9532-704adce135f7 /127.0.0.1      c               2               '
  - 'billing         a-e1c87c58-0fff-4c0c-a0c8-70a6b482a36b /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-42671576-015a-434c-928d-bbe5e5fc368e /127.0.0.1      b               2               -               orders:2,5           -               -                   '
  - 'billing         c-6183dee7-e000-4ace-9532-704adce135f7 /127.0.0.1      c               2               -               orders:3,4           -               -                   '
  - 'billing         a-e1c87c58-0fff-4c0c-a0c8-70a6b482a36b /127.0.0.1      a               2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:28529  (1)      cooperative-sticky   Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:28529  (1)      cooperative-sticky   Stable               -               -                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 41096
