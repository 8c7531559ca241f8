# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 060947da01843330c0286756c28baa16923de1a4d4b3dae542d0c433d7af60c6
events:
- {at: 0, consumer: a, event: started}
- {at: 62, consumer: a, event: join}
- {at: 68, consumer: a, event: member-id-required, member: a-59f7f830-1c2c-4f38-934e-8d8533e1e15d}
- {at: 69, consumer: a, event: join}
- {at: 69, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1050, consumer: b, event: join}
- {at: 1054, consumer: b, event: member-id-required, member: b-df97b613-7572-426e-9c2c-2b4a6c00f5c7}
- {at: 1054, consumer: b, event: join}
- {at: 6073, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-59f7f830-1c2c-4f38-934e-8d8533e1e15d}
- {at: 6074, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-df97b613-7572-426e-9c2c-2b4a6c00f5c7}
- {at: 6076, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6076, group: billing, event: state, state: Stable, generation: 1}
- {at: 6080, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6080, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6095, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6096, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6096, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6101, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6101, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6102, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 9550, consumer: c, event: started}
- {at: 9581, consumer: c, event: join}
- {at: 9591, consumer: c, event: member-id-required, member: c-96b7a4ed-d37c-40ff-bfbb-2095aa48a660}
- {at: 9593, consumer: c, event: join}
- {at: 9593, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 10081, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 10115, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 10115, consumer: b, event: join}
- {at: 10115, consumer: b, event: joined, generation: 2, assignor: range, role: follower, member: b-df97b613-7572-426e-9c2c-2b4a6c00f5c7}
- {at: 10116, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
- {at: 10117, consumer: c, event: joined, generation: 2, assignor: range, role: follower, member: c-96b7a4ed-d37c-40ff-bfbb-2095aa48a660}
- {at: 10118, consumer: c, event: assigned, partitions: [orders-4, orders-5]}
- {at: 10118, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 10118, group: billing, event: state, state: Stable, generation: 2}
- {at: 10118, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 10118, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 10118, consumer: a, event: join}
- {at: 10118, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-59f7f830-1c2c-4f38-934e-8d8533e1e15d}
- {at: 10118, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 13553, consumer: a, event: revoked, partitions: [orders-0, orders-1]}
- {at: 13553, consumer: a, event: leave}
- {at: 13554, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 13629, consumer: a, event: stopped}
- {at: 14107, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 14109, consumer: c, event: revoked, partitions: [orders-4, orders-5]}
- {at: 14109, consumer: c, event: join}
- {at: 14109, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 14110, consumer: b, event: revoked, partitions: [orders-2, orders-3]}
- {at: 14110, consumer: b, event: join}
- {at: 14116, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 14116, consumer: b, event: joined, generation: 3, assignor: range, role: follower, member: b-df97b613-7572-426e-9c2c-2b4a6c00f5c7}
- {at: 14117, consumer: c, event: joined, generation: 3, assignor: range, role: leader, member: c-96b7a4ed-d37c-40ff-bfbb-2095aa48a660}
- {at: 14119, group: billing, event: state, state: Stable, generation: 3}
- {at: 14121, consumer: b, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 14123, consumer: c, event: assigned, partitions: [orders-3, orders-4, orders-5]}
commits:
- {at: 6744, until: 7733, consumer: b, count: 10, offsets: {orders-3: 26, orders-4: 25, orders-5: 25}}
- {at: 6763, until: 7735, consumer: a, count: 10, offsets: {orders-0: 26, orders-1: 26, orders-2: 26}}
- {at: 7850, until: 8735, consumer: b, count: 7, offsets: {orders-3: 29, orders-4: 29, orders-5: 29}}
- {at: 7944, until: 8924, consumer: a, count: 8, offsets: {orders-0: 30, orders-1: 30, orders-2: 30}}
- {at: 8925, until: 9829, consumer: b, count: 7, offsets: {orders-3: 33, orders-4: 32, orders-5: 32}}
- {at: 9136, until: 10040, consumer: a, count: 7, offsets: {orders-0: 34, orders-1: 34, orders-2: 33}}
- {at: 9935, until: 9935, consumer: b, count: 1, offsets: {orders-3: 33, orders-4: 33, orders-5: 33}}
- {at: 10176, until: 11037, consumer: b, count: 4, offsets: {orders-2: 37, orders-3: 37}}
- {at: 10252, until: 11136, consumer: c, count: 4, offsets: {orders-4: 37, orders-5: 37}}
- {at: 10337, until: 11237, consumer: a, count: 4, offsets: {orders-0: 38, orders-1: 38}}
- {at: 11345, until: 12236, consumer: b, count: 4, offsets: {orders-2: 41, orders-3: 41}}
- {at: 11434, until: 12343, consumer: c, count: 4, offsets: {orders-4: 41, orders-5: 41}}
- {at: 11534, until: 12436, consumer: a, count: 4, offsets: {orders-0: 42, orders-1: 42}}
- {at: 12539, until: 13441, consumer: b, count: 4, offsets: {orders-2: 45, orders-3: 45}}
- {at: 12637, until: 13537, consumer: c, count: 4, offsets: {orders-4: 45, orders-5: 45}}
- {at: 12743, until: 13337, consumer: a, count: 3, offsets: {orders-0: 45, orders-1: 45}}
- {at: 13733, until: 14034, consumer: b, count: 2, offsets: {orders-2: 47, orders-3: 47}}
- {at: 13842, until: 13842, consumer: c, count: 1, offsets: {orders-4: 46, orders-5: 46}}
- {at: 14158, until: 15033, consumer: c, count: 7, offsets: {orders-3: 50, orders-4: 50, orders-5: 50}}
- {at: 14398, until: 15224, consumer: b, count: 7, offsets: {orders-0: 51, orders-1: 51, orders-2: 51}}
- {at: 15228, until: 16125, consumer: c, count: 7, offsets: {orders-3: 54, orders-4: 53, orders-5: 53}}
- {at: 15440, until: 16425, consumer: b, count: 8, offsets: {orders-0: 55, orders-1: 55, orders-2: 55}}
- {at: 16241, until: 17023, consumer: c, count: 6, offsets: {orders-3: 57, orders-4: 56, orders-5: 56}}
- {at: 16638, until: 17026, consumer: b, count: 4, offsets: {orders-0: 57, orders-1: 57, orders-2: 57}}
processed:
- {at: 6138, until: 9822, consumer: b, partition: orders-3, first: 0, end: 33}
- {at: 6143, until: 10025, consumer: a, partition: orders-0, first: 0, end: 34}
- {at: 6338, until: 9921, consumer: b, partition: orders-4, first: 0, end: 33}
- {at: 6341, until: 10036, consumer: a, partition: orders-1, first: 0, end: 34}
- {at: 6538, until: 9932, consumer: b, partition: orders-5, first: 0, end: 33}
- {at: 6542, until: 9826, consumer: a, partition: orders-2, first: 0, end: 33}
- {at: 10159, until: 14021, consumer: b, partition: orders-2, first: 33, end: 47}
- {at: 10169, until: 14031, consumer: b, partition: orders-3, first: 33, end: 47}
- {at: 10229, until: 13824, consumer: c, partition: orders-4, first: 33, end: 46}
- {at: 10239, until: 13834, consumer: c, partition: orders-5, first: 33, end: 46}
- {at: 10324, until: 13325, consumer: a, partition: orders-0, first: 34, end: 45}
- {at: 10334, until: 13335, consumer: a, partition: orders-1, first: 34, end: 45}
- {at: 14146, until: 16823, consumer: c, partition: orders-4, first: 46, end: 56}
- {at: 14156, until: 16830, consumer: c, partition: orders-5, first: 46, end: 56}
- {at: 14331, until: 16923, consumer: b, partition: orders-0, first: 45, end: 57}
- {at: 14333, until: 17020, consumer: c, partition: orders-3, first: 47, end: 57}
- {at: 14361, until: 16933, consumer: b, partition: orders-1, first: 45, end: 57}
- {at: 14391, until: 17020, consumer: b, partition: orders-2, first: 47, end: 57}
log_end: {orders-0: 57, orders-1: 57, orders-2: 57, orders-3: 57, orders-4: 56, orders-5: 56}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 57, orders-1: 57, orders-2: 57, orders-3: 57, orders-4: 56, orders-5: 56}, records: {processed: 340, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          57              57              0               c-96b7a4ed-d37c-40ff-bfbb-2095aa48a660 /127.0.0.1      c'
  - 'billing         orders          4          56              56              0               c-96b7a4ed-d37c-40ff-bfbb-2095aa48a660 /127.0.0.1      c'
  - 'billing         orders          5          56              56              0               c-96b7a4ed-d37c-40ff-bfbb-2095aa48a660 /127.0.0.1      c'
  - 'billing         orders          0          57              57              0               b-df97b613-7572-426e-9c2c-2b4a6c00f5c7 /127.0.0.1      b'
  - 'billing         orders          1          57              57              0               b-df97b613-7572-426e-9c2c-2b4a6c00f5c7 /127.0.0.1      b'
  - 'billing         orders          2          57              57              0               b-df97b613-7572-426e-9c2c-2b4a6c00f5c7 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          0               57              57              0               c-96b7a4ed-d37c-40ff-bfbb-2095aa48a660 /127.0.0.1      c'
  - 'billing         orders          4          0               56              56              0               c-96b7a4ed-d37c-40ff-bfbb-2095aa48a660 /127.0.0.1      c'
  - 'billing         orders          5          0               56              56              0               c-96b7a4ed-d37c-40ff-bfbb-2095aa48a660 /127.0.0.1      c'
  - 'billing         orders          0          0               57              57              0               b-df97b613-7572-426e-9c2c-2b4a6c00f5c7 /127.0.0.1      b'
  - 'billing         orders          1          0               57              57              0               b-df97b613-7572-426e-9c2c-2b4a6c00f5c7 /127.0.0.1      b'
  - 'billing         orders          2          0               57              57              0               b-df97b613-7572-426e-9c2c-2b4a6c00f5c7 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         c-96b7a4ed-d37c-40ff-bfbb-2095aa48a660 /127.0.0.1      c               3               '
  - 'billing         b-df97b613-7572-426e-9c2c-2b4a6c00f5c7 /127.0.0.1      b               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         c-96b7a4ed-d37c-40ff-bfbb-2095aa48a660 /127.0.0.1      c               3               -               orders:3,4,5         -               -                   '
  - 'billing         b-df97b613-7572-426e-9c2c-2b4a6c00f5c7 /127.0.0.1      b               3               -               orders:0,1,2         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:23588  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:23588  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 31073
