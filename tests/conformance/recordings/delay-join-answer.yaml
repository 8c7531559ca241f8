# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 488338395d3fcc1744ac2ba9a4ac4d8d69d0d749c9049ac11eaf28e4d1fa308b
topic_ids: {orders: mITC3miRSsmHz13uvLn0Sw}
events:
- {at: 2, consumer: a, event: started}
- {at: 96, consumer: a, event: join}
- {at: 142, consumer: a, event: member-id-required, member: a-66658499-d325-4c6d-a14f-2f533658996a}
- {at: 148, consumer: a, event: join}
- {at: 149, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1001, consumer: b, event: started}
- {at: 1054, consumer: b, event: join}
- {at: 1062, consumer: b, event: member-id-required, member: b-cab69a40-516e-400b-b47b-78a4658c428f}
- {at: 1062, consumer: b, event: join}
- {at: 6152, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6153, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-66658499-d325-4c6d-a14f-2f533658996a}
- {at: 6158, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-cab69a40-516e-400b-b47b-78a4658c428f}
- {at: 6160, group: billing, event: state, state: Stable, generation: 1}
- {at: 6163, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6169, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6196, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6197, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6197, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6224, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6224, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6224, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 8401, consumer: c, event: started}
- {at: 8452, consumer: c, event: join}
- {at: 8464, consumer: c, event: member-id-required, member: c-370894fa-5371-4f16-a635-0d59d283997f}
- {at: 8465, consumer: c, event: join}
- {at: 8468, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 9166, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 9233, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 9235, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 9235, consumer: a, event: join}
- {at: 9236, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 9236, consumer: b, event: join}
- {at: 9239, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 9253, consumer: b, event: joined, generation: 2, assignor: range, role: follower, member: b-cab69a40-516e-400b-b47b-78a4658c428f}
- {at: 9285, consumer: c, event: joined, generation: 2, assignor: range, role: follower, member: c-370894fa-5371-4f16-a635-0d59d283997f}
- {at: 12254, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-66658499-d325-4c6d-a14f-2f533658996a}
- {at: 12258, group: billing, event: state, state: Stable, generation: 2}
- {at: 12263, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 12269, consumer: c, event: assigned, partitions: [orders-4, orders-5]}
- {at: 12271, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
commits:
- {at: 9233, until: 9233, consumer: b, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 9234, until: 9234, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
processed:
- {at: 6257, until: 6296, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 6272, until: 6312, consumer: b, partition: orders-3, first: 0, end: 5}
- {at: 6305, until: 6345, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 6322, until: 6361, consumer: b, partition: orders-4, first: 0, end: 5}
- {at: 6355, until: 6396, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 6372, until: 6412, consumer: b, partition: orders-5, first: 0, end: 5}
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
  - 'billing         orders          4          5               5               0               c-370894fa-5371-4f16-a635-0d59d283997f /127.0.0.1      c'
  - 'billing         orders          5          5               5               0               c-370894fa-5371-4f16-a635-0d59d283997f /127.0.0.1      c'
  - 'billing         orders          0          5               5               0               a-66658499-d325-4c6d-a14f-2f533658996a /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               a-66658499-d325-4c6d-a14f-2f533658996a /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               b-cab69a40-516e-400b-b47b-78a4658c428f /127.0.0.1      b'
  - 'billing         orders          3          5               5               0               b-cab69a40-516e-400b-b47b-78a4658c428f /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          4          0               5               5               0               c-370894fa-5371-4f16-a635-0d59d283997f /127.0.0.1      c'
  - 'billing         orders          5          0               5               5               0               c-370894fa-5371-4f16-a635-0d59d283997f /127.0.0.1      c'
  - 'billing         orders          0          0               5               5               0               a-66658499-d325-4c6d-a14f-2f533658996a /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               a-66658499-d325-4c6d-a14f-2f533658996a /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               b-cab69a40-516e-400b-b47b-78a4658c428f /127.0.0.1      b'
  - 'billing         orders          3          0               5               5               0               b-cab69a40-516e-400b-b47b-78a4658c428f /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         c-370894fa-5371-4f16-a635-0d59d283997f /127.0.0.1      c               2               '
  - 'billing         a-66658499-d325-4c6d-a14f-2f533658996a /127.0.0.1      a               2               '
  - 'billing         b-cab69a40-516e-400b-b47b-78a4658c428f /127.0.0.1      b               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         c-370894fa-5371-4f16-a635-0d59d283997f /127.0.0.1      c               2               -               orders:4,5           -               -                   '
  - 'billing         a-66658499-d325-4c6d-a14f-2f533658996a /127.0.0.1      a               2               -               orders:0,1           -               -                   '
  - 'billing         b-cab69a40-516e-400b-b47b-78a4658c428f /127.0.0.1      b               2               -               orders:2,3           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:22509  (1)      range                Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:22509  (1)      range                Stable               -               -                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 36940
