# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 409cb7c6b6d38509a9bf679c8aeabc49015bbbf2fc6cbf6f1289f190f3058608
events:
- {at: 0, consumer: a, event: started}
- {at: 61, consumer: a, event: join}
- {at: 65, consumer: a, event: member-id-required, member: a-6cd186ef-8fd4-4826-a64a-58555fa9f29f}
- {at: 65, consumer: a, event: join}
- {at: 66, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1002, consumer: b, event: started}
- {at: 1046, consumer: b, event: join}
- {at: 1051, consumer: b, event: member-id-required, member: b-6c144232-1ddb-45e9-a13b-9ba202afd20b}
- {at: 1052, consumer: b, event: join}
- {at: 1500, consumer: c, event: started}
- {at: 1535, consumer: c, event: join}
- {at: 1539, consumer: c, event: member-id-required, member: c-99427f19-f80f-4a95-8d9d-67d2fc3f146c}
- {at: 1541, consumer: c, event: join}
- {at: 6068, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6069, consumer: c, event: joined, generation: 1, assignor: roundrobin, role: follower, member: c-99427f19-f80f-4a95-8d9d-67d2fc3f146c}
- {at: 6073, consumer: b, event: joined, generation: 1, assignor: roundrobin, role: follower, member: b-6c144232-1ddb-45e9-a13b-9ba202afd20b}
- {at: 6075, consumer: a, event: joined, generation: 1, assignor: roundrobin, role: leader, member: a-6cd186ef-8fd4-4826-a64a-58555fa9f29f}
- {at: 6085, group: billing, event: state, state: Stable, generation: 1}
- {at: 6092, consumer: c, event: assigned, partitions: [orders-2, orders-5]}
- {at: 6097, consumer: b, event: assigned, partitions: [orders-1, orders-4]}
- {at: 6109, consumer: a, event: assigned, partitions: [orders-0, orders-3]}
- {at: 6117, consumer: c, event: reset, partition: orders-2, offset: 0}
- {at: 6132, consumer: c, event: reset, partition: orders-5, offset: 0}
- {at: 6148, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6148, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 6157, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6157, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 9569, consumer: c, event: revoked, partitions: [orders-2, orders-5]}
- {at: 9569, consumer: c, event: leave}
- {at: 9570, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 9623, consumer: c, event: stopped}
- {at: 10079, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 10099, consumer: b, event: revoked, partitions: [orders-1, orders-4]}
- {at: 10099, consumer: b, event: join}
- {at: 10099, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 10104, consumer: a, event: revoked, partitions: [orders-0, orders-3]}
- {at: 10104, consumer: a, event: join}
- {at: 10106, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 10107, consumer: b, event: joined, generation: 2, assignor: range, role: follower, member: b-6c144232-1ddb-45e9-a13b-9ba202afd20b}
- {at: 10111, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-6cd186ef-8fd4-4826-a64a-58555fa9f29f}
- {at: 10113, group: billing, event: state, state: Stable, generation: 2}
- {at: 10115, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 10118, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 13551, consumer: d, event: started}
- {at: 13606, consumer: d, event: join}
- {at: 13616, consumer: d, event: member-id-required, member: d-af8be821-6872-44a6-ad4b-1529cb4bf292}
- {at: 13617, consumer: d, event: join}
- {at: 13618, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 14133, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 14137, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 14141, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 14141, consumer: a, event: join}
- {at: 14144, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 14144, consumer: b, event: join}
- {at: 14146, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 14147, consumer: a, event: joined, generation: 3, assignor: roundrobin, role: leader, member: a-6cd186ef-8fd4-4826-a64a-58555fa9f29f}
- {at: 14147, consumer: b, event: joined, generation: 3, assignor: roundrobin, role: follower, member: b-6c144232-1ddb-45e9-a13b-9ba202afd20b}
- {at: 14151, consumer: d, event: joined, generation: 3, assignor: roundrobin, role: follower, member: d-af8be821-6872-44a6-ad4b-1529cb4bf292}
- {at: 14155, group: billing, event: state, state: Stable, generation: 3}
- {at: 14156, consumer: b, event: assigned, partitions: [orders-1, orders-4]}
- {at: 14157, consumer: a, event: assigned, partitions: [orders-0, orders-3]}
- {at: 14158, consumer: d, event: assigned, partitions: [orders-2, orders-5]}
- {at: 17550, consumer: e, event: started}
- {at: 17593, consumer: e, event: join}
- {at: 17600, consumer: e, event: member-id-required, member: e-2831a959-ec46-4d6f-89de-4ea5b8842436}
- {at: 17602, consumer: e, event: join}
- {at: 17602, group: billing, event: state, state: PreparingRebalance, generation: 3}
- {at: 18157, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 18161, consumer: a, event: revoked, partitions: [orders-0, orders-3]}
- {at: 18161, consumer: a, event: join}
- {at: 18162, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 18167, consumer: b, event: revoked, partitions: [orders-1, orders-4]}
- {at: 18167, consumer: b, event: join}
- {at: 18169, consumer: d, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 18172, consumer: d, event: revoked, partitions: [orders-2, orders-5]}
- {at: 18172, consumer: d, event: join}
- {at: 18175, group: billing, event: state, state: CompletingRebalance, generation: 4}
- {at: 18176, consumer: e, event: joined, generation: 4, assignor: range, role: follower, member: e-2831a959-ec46-4d6f-89de-4ea5b8842436}
- {at: 18179, consumer: d, event: joined, generation: 4, assignor: range, role: follower, member: d-af8be821-6872-44a6-ad4b-1529cb4bf292}
- {at: 18181, consumer: a, event: joined, generation: 4, assignor: range, role: leader, member: a-6cd186ef-8fd4-4826-a64a-58555fa9f29f}
- {at: 18181, consumer: b, event: joined, generation: 4, assignor: range, role: follower, member: b-6c144232-1ddb-45e9-a13b-9ba202afd20b}
- {at: 18183, group: billing, event: state, state: Stable, generation: 4}
- {at: 18184, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 18187, consumer: e, event: assigned, partitions: [orders-5]}
- {at: 18192, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
- {at: 18195, consumer: d, event: assigned, partitions: [orders-4]}
commits:
- {at: 9568, until: 9568, consumer: c, count: 1, offsets: {orders-2: 32, orders-5: 31}}
- {at: 10099, until: 10099, consumer: b, count: 1, offsets: {orders-1: 34, orders-4: 33}}
- {at: 10103, until: 10103, consumer: a, count: 1, offsets: {orders-0: 34, orders-3: 33}}
- {at: 14141, until: 14141, consumer: a, count: 1, offsets: {orders-0: 47, orders-1: 47, orders-2: 47}}
- {at: 14144, until: 14144, consumer: b, count: 1, offsets: {orders-3: 47, orders-4: 47, orders-5: 47}}
- {at: 18161, until: 18161, consumer: a, count: 1, offsets: {orders-0: 61, orders-3: 60}}
- {at: 18166, until: 18166, consumer: b, count: 1, offsets: {orders-1: 61, orders-4: 60}}
- {at: 18171, until: 18171, consumer: d, count: 1, offsets: {orders-2: 60, orders-5: 60}}
- {at: 23196, until: 23196, consumer: a, count: 1, offsets: {orders-0: 67, orders-1: 67}}
- {at: 23200, until: 23200, consumer: b, count: 1, offsets: {orders-2: 67, orders-3: 67}}
- {at: 23202, until: 23202, consumer: d, count: 1, offsets: {orders-4: 66}}
- {at: 23205, until: 23205, consumer: e, count: 1, offsets: {orders-5: 66}}
processed:
- {at: 6184, until: 10031, consumer: a, partition: orders-0, first: 0, end: 34}
- {at: 6190, until: 9532, consumer: c, partition: orders-2, first: 0, end: 32}
- {at: 6196, until: 10025, consumer: b, partition: orders-1, first: 0, end: 34}
- {at: 6389, until: 9325, consumer: c, partition: orders-5, first: 0, end: 31}
- {at: 6394, until: 9822, consumer: a, partition: orders-3, first: 0, end: 33}
- {at: 6403, until: 9927, consumer: b, partition: orders-4, first: 0, end: 33}
- {at: 10155, until: 14023, consumer: a, partition: orders-2, first: 32, end: 47}
- {at: 10231, until: 14024, consumer: b, partition: orders-3, first: 33, end: 47}
- {at: 10241, until: 14123, consumer: b, partition: orders-4, first: 33, end: 47}
- {at: 10252, until: 14134, consumer: b, partition: orders-5, first: 31, end: 47}
- {at: 10326, until: 13923, consumer: a, partition: orders-0, first: 34, end: 47}
- {at: 10336, until: 13934, consumer: a, partition: orders-1, first: 34, end: 47}
- {at: 14223, until: 18126, consumer: a, partition: orders-0, first: 47, end: 61}
- {at: 14322, until: 17923, consumer: a, partition: orders-3, first: 47, end: 60}
- {at: 14330, until: 18120, consumer: b, partition: orders-1, first: 47, end: 61}
- {at: 14330, until: 17922, consumer: d, partition: orders-2, first: 47, end: 60}
- {at: 14430, until: 18020, consumer: d, partition: orders-5, first: 47, end: 60}
- {at: 14430, until: 18021, consumer: b, partition: orders-4, first: 47, end: 60}
- {at: 18339, until: 19830, consumer: d, partition: orders-4, first: 60, end: 66}
- {at: 18348, until: 20022, consumer: b, partition: orders-2, first: 60, end: 67}
- {at: 18350, until: 19830, consumer: e, partition: orders-5, first: 60, end: 66}
- {at: 18359, until: 20032, consumer: b, partition: orders-3, first: 60, end: 67}
- {at: 18423, until: 19923, consumer: a, partition: orders-0, first: 61, end: 67}
- {at: 18432, until: 19930, consumer: a, partition: orders-1, first: 61, end: 67}
log_end: {orders-0: 67, orders-1: 67, orders-2: 67, orders-3: 67, orders-4: 66, orders-5: 66}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 67, orders-1: 67, orders-2: 67, orders-3: 67, orders-4: 66, orders-5: 66}, records: {processed: 400, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          67              67              0               a-6cd186ef-8fd4-4826-a64a-58555fa9f29f /127.0.0.1      a'
  - 'billing         orders          1          67              67              0               a-6cd186ef-8fd4-4826-a64a-58555fa9f29f /127.0.0.1      a'
  - 'billing         orders          2          67              67              0               b-6c144232-1ddb-45e9-a13b-9ba202afd20b /127.0.0.1      b'
  - 'billing         orders          3          67              67              0               b-6c144232-1ddb-45e9-a13b-9ba202afd20b /127.0.0.1      b'
  - 'billing         orders          5          66              66              0               e-2831a959-ec46-4d6f-89de-4ea5b8842436 /127.0.0.1      e'
  - 'billing         orders          4          66              66              0               d-af8be821-6872-44a6-ad4b-1529cb4bf292 /127.0.0.1      d'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               67              67              0               a-6cd186ef-8fd4-4826-a64a-58555fa9f29f /127.0.0.1      a'
  - 'billing         orders          1          0               67              67              0               a-6cd186ef-8fd4-4826-a64a-58555fa9f29f /127.0.0.1      a'
  - 'billing         orders          2          0               67              67              0               b-6c144232-1ddb-45e9-a13b-9ba202afd20b /127.0.0.1      b'
  - 'billing         orders          3          0               67              67              0               b-6c144232-1ddb-45e9-a13b-9ba202afd20b /127.0.0.1      b'
  - 'billing         orders          5          0               66              66              0               e-2831a959-ec46-4d6f-89de-4ea5b8842436 /127.0.0.1      e'
  - 'billing         orders          4          0               66              66              0               d-af8be821-6872-44a6-ad4b-1529cb4bf292 /127.0.0.1      d'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-6cd186ef-8fd4-4826-a64a-58555fa9f29f /127.0.0.1      a               2               '
  - 'billing         b-6c144232-1ddb-45e9-a13b-9ba202afd20b /127.0.0.1      b               2               '
  - 'billing         e-2831a959-ec46-4d6f-89de-4ea5b8842436 /127.0.0.1      e               1               '
  - 'billing         d-af8be821-6872-44a6-ad4b-1529cb4bf292 /127.0.0.1      d               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-6cd186ef-8fd4-4826-a64a-58555fa9f29f /127.0.0.1      a               2               -               orders:0,1           -               -                   '
  - 'billing         b-6c144232-1ddb-45e9-a13b-9ba202afd20b /127.0.0.1      b               2               -               orders:2,3           -               -                   '
  - 'billing         e-2831a959-ec46-4d6f-89de-4ea5b8842436 /127.0.0.1      e               1               -               orders:5             -               -                   '
  - 'billing         d-af8be821-6872-44a6-ad4b-1529cb4bf292 /127.0.0.1      d               1               -               orders:4             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21157  (1)      range                Stable               4'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21157  (1)      range                Stable               -               -                         4'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 43265
