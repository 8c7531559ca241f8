# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: c1942b318c650eff1412f190f80f4721b132b6a5c59a3d92832d8f0a7f4009f7
topic_ids: {orders: HSdrXqkITcKfVLwzS6Zn6Q}
events:
- {at: 1, consumer: a, event: started}
- {at: 34, consumer: a, event: join}
- {at: 39, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 39, consumer: a, event: member-id-required, member: a-65678cee-9fa7-46e6-9edb-7090638615ca}
- {at: 39, consumer: a, event: join}
- {at: 400, consumer: b, event: started}
- {at: 429, consumer: b, event: join}
- {at: 432, consumer: b, event: member-id-required, member: b-c84ac7f7-69f7-41f6-b626-9a0cb15ef465}
- {at: 433, consumer: b, event: join}
- {at: 2039, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 2042, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-c84ac7f7-69f7-41f6-b626-9a0cb15ef465}
- {at: 2043, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-65678cee-9fa7-46e6-9edb-7090638615ca}
- {at: 2046, group: billing, event: state, state: Stable, generation: 1}
- {at: 2047, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 2050, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 2054, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 2055, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 2055, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 2062, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 2062, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 2062, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 5007, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 5007, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 5007, consumer: a, event: leave}
- {at: 5084, consumer: a, event: stopped}
- {at: 6649, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 6669, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 6669, group: billing, event: state, state: Stable, generation: 2}
- {at: 6671, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 6671, consumer: b, event: join}
- {at: 6672, consumer: b, event: joined, generation: 2, assignor: range, role: leader, member: b-c84ac7f7-69f7-41f6-b626-9a0cb15ef465}
- {at: 6673, consumer: b, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 8385, consumer: a, event: started}
- {at: 8399, consumer: a, event: join, member: z_dwLe6mRdqyjr0VwbZAuA}
- {at: 8420, group: billing, event: converted, name: consumer}
- {at: 8423, group: billing, event: group-epoch, epoch: 3}
- {at: 8423, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {b-c84ac7f7-69f7-41f6-b626-9a0cb15ef465: [orders-0, orders-1, orders-2], z_dwLe6mRdqyjr0VwbZAuA: [orders-3, orders-4, orders-5]}}
- {at: 8428, group: billing, event: reconciled, member: z_dwLe6mRdqyjr0VwbZAuA, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 8603, consumer: a, event: assigned, partitions: []}
- {at: 8966, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 8968, consumer: b, event: revoked, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 8970, consumer: b, event: join}
- {at: 8971, group: billing, event: reconciled, member: b-c84ac7f7-69f7-41f6-b626-9a0cb15ef465, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 8974, consumer: b, event: joined, generation: 3, assignor: range, role: follower, member: b-c84ac7f7-69f7-41f6-b626-9a0cb15ef465}
- {at: 8977, consumer: b, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 10604, group: billing, event: reconciled, member: z_dwLe6mRdqyjr0VwbZAuA, epoch: 3, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 10802, consumer: a, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 15607, consumer: b, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 15607, consumer: b, event: leave}
- {at: 15607, group: billing, event: group-epoch, epoch: 4}
- {at: 16047, consumer: b, event: stopped}
- {at: 16807, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {z_dwLe6mRdqyjr0VwbZAuA: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 16807, group: billing, event: reconciled, member: z_dwLe6mRdqyjr0VwbZAuA, epoch: 4, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 16956, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 19348, consumer: b, event: started}
- {at: 19372, consumer: b, event: join, member: 29MKKZJySVqnFIYT6h5Qgg}
- {at: 19392, group: billing, event: group-epoch, epoch: 5}
- {at: 19392, group: billing, event: target, epoch: 5, assignor: uniform, assignment: {29MKKZJySVqnFIYT6h5Qgg: [orders-3, orders-4, orders-5], z_dwLe6mRdqyjr0VwbZAuA: [orders-0, orders-1, orders-2]}}
- {at: 19393, group: billing, event: reconciled, member: 29MKKZJySVqnFIYT6h5Qgg, epoch: 5, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 19578, consumer: b, event: assigned, partitions: []}
- {at: 20957, group: billing, event: reconciled, member: z_dwLe6mRdqyjr0VwbZAuA, epoch: 4, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3, orders-4, orders-5]}
- {at: 21091, consumer: a, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 21107, consumer: a, event: assigned, partitions: []}
- {at: 21109, group: billing, event: reconciled, member: z_dwLe6mRdqyjr0VwbZAuA, epoch: 5, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 21580, group: billing, event: reconciled, member: 29MKKZJySVqnFIYT6h5Qgg, epoch: 5, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 21675, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
commits:
- {at: 5006, until: 5006, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 6671, until: 6671, consumer: b, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 8968, until: 8968, consumer: b, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 13981, until: 13981, consumer: b, count: 1, offsets: {orders-0: 7, orders-1: 7, orders-2: 7}}
- {at: 15606, until: 15606, consumer: b, count: 1, offsets: {orders-0: 7, orders-1: 7, orders-2: 7}}
- {at: 15851, until: 15851, consumer: a, count: 1, offsets: {orders-3: 7, orders-4: 7, orders-5: 7}}
- {at: 16856, until: 16856, consumer: a, count: 1, offsets: {orders-3: 7, orders-4: 7, orders-5: 7}}
- {at: 21010, until: 21010, consumer: a, count: 1, offsets: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 7, orders-4: 7, orders-5: 7}}
- {at: 26171, until: 26171, consumer: a, count: 1, offsets: {orders-0: 7, orders-1: 7, orders-2: 7}}
- {at: 26701, until: 26701, consumer: b, count: 1, offsets: {orders-3: 7, orders-4: 7, orders-5: 7}}
processed:
- {at: 2074, until: 2113, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 2079, until: 2119, consumer: b, partition: orders-3, first: 0, end: 5}
- {at: 2123, until: 2164, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 2129, until: 2170, consumer: b, partition: orders-4, first: 0, end: 5}
- {at: 2173, until: 2214, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 2179, until: 2219, consumer: b, partition: orders-5, first: 0, end: 5}
- {at: 13029, until: 13039, consumer: b, partition: orders-0, first: 5, end: 7}
- {at: 13033, until: 13043, consumer: a, partition: orders-3, first: 5, end: 7}
- {at: 13049, until: 13060, consumer: b, partition: orders-1, first: 5, end: 7}
- {at: 13054, until: 13063, consumer: a, partition: orders-4, first: 5, end: 7}
- {at: 13070, until: 13079, consumer: b, partition: orders-2, first: 5, end: 7}
- {at: 13073, until: 13083, consumer: a, partition: orders-5, first: 5, end: 7}
log_start: {}
log_end: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 7, orders-4: 7, orders-5: 7}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 7, orders-4: 7, orders-5: 7}, records: {processed: 42, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 12}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          3          7               7               0               29MKKZJySVqnFIYT6h5Qgg /127.0.0.1      b'
  - 'billing         orders          4          7               7               0               29MKKZJySVqnFIYT6h5Qgg /127.0.0.1      b'
  - 'billing         orders          5          7               7               0               29MKKZJySVqnFIYT6h5Qgg /127.0.0.1      b'
  - 'billing         orders          0          7               7               0               z_dwLe6mRdqyjr0VwbZAuA /127.0.0.1      a'
  - 'billing         orders          1          7               7               0               z_dwLe6mRdqyjr0VwbZAuA /127.0.0.1      a'
  - 'billing         orders          2          7               7               0               z_dwLe6mRdqyjr0VwbZAuA /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          3          0               7               7               0               29MKKZJySVqnFIYT6h5Qgg /127.0.0.1      b'
  - 'billing         orders          4          0               7               7               0               29MKKZJySVqnFIYT6h5Qgg /127.0.0.1      b'
  - 'billing         orders          5          0               7               7               0               29MKKZJySVqnFIYT6h5Qgg /127.0.0.1      b'
  - 'billing         orders          0          0               7               7               0               z_dwLe6mRdqyjr0VwbZAuA /127.0.0.1      a'
  - 'billing         orders          1          0               7               7               0               z_dwLe6mRdqyjr0VwbZAuA /127.0.0.1      a'
  - 'billing         orders          2          0               7               7               0               z_dwLe6mRdqyjr0VwbZAuA /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         29MKKZJySVqnFIYT6h5Qgg /127.0.0.1      b               3               '
  - 'billing         z_dwLe6mRdqyjr0VwbZAuA /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         29MKKZJySVqnFIYT6h5Qgg /127.0.0.1      b               3               5               orders:3,4,5         5               orders:3,4,5        '
  - 'billing         z_dwLe6mRdqyjr0VwbZAuA /127.0.0.1      a               3               5               orders:0,1,2         5               orders:0,1,2        '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:25875  (1)      uniform              Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:25875  (1)      uniform              Stable               5               5                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 47028
