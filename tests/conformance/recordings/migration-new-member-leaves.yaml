# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: e570edb1f0196319d299d83dcbf84b1d8a438e9380f4999576fc8f218a24f2ea
topic_ids: {orders: ddhsYKdMQG6jj5VyLqfRog}
events:
- {at: 1, consumer: a, event: started}
- {at: 39, consumer: a, event: join}
- {at: 47, consumer: a, event: member-id-required, member: a-ae7d92b0-4d9e-4649-94a9-9bc10214e15d}
- {at: 48, consumer: a, event: join}
- {at: 49, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1050, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 1052, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-ae7d92b0-4d9e-4649-94a9-9bc10214e15d}
- {at: 1055, group: billing, event: state, state: Stable, generation: 1}
- {at: 1057, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 1064, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 1065, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 1065, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 1065, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 1066, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 1066, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 4000, consumer: n, event: started}
- {at: 4033, consumer: n, event: join, member: EaZnCBN6TMi8B372OxO35A}
- {at: 4062, group: billing, event: converted, name: consumer}
- {at: 4062, group: billing, event: group-epoch, epoch: 2}
- {at: 4063, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {EaZnCBN6TMi8B372OxO35A: [orders-3, orders-4, orders-5], a-ae7d92b0-4d9e-4649-94a9-9bc10214e15d: [orders-0, orders-1, orders-2]}}
- {at: 4066, group: billing, event: reconciled, member: EaZnCBN6TMi8B372OxO35A, epoch: 2, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 4234, consumer: n, event: assigned, partitions: []}
- {at: 4459, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 4467, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 4467, consumer: a, event: join}
- {at: 4470, group: billing, event: reconciled, member: a-ae7d92b0-4d9e-4649-94a9-9bc10214e15d, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 4477, consumer: a, event: joined, generation: 2, assignor: range, role: follower, member: a-ae7d92b0-4d9e-4649-94a9-9bc10214e15d}
- {at: 4484, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6239, group: billing, event: reconciled, member: EaZnCBN6TMi8B372OxO35A, epoch: 2, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 6438, consumer: n, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 11007, consumer: n, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 11008, consumer: n, event: leave, epoch: -1}
- {at: 11018, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 11018, group: billing, event: converted, name: classic}
- {at: 11289, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 11306, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 11307, consumer: a, event: join}
- {at: 11309, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 11315, consumer: a, event: joined, generation: 3, assignor: range, role: leader, member: a-ae7d92b0-4d9e-4649-94a9-9bc10214e15d}
- {at: 11317, group: billing, event: state, state: Stable, generation: 3}
- {at: 11319, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 11423, consumer: n, event: stopped}
commits:
- {at: 4466, until: 4466, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 9495, until: 9495, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 11006, until: 11006, consumer: n, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 11306, until: 11306, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 16332, until: 16332, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
processed:
- {at: 1085, until: 1125, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 1136, until: 1175, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 1185, until: 1225, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 1235, until: 1275, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 1285, until: 1325, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 1335, until: 1375, consumer: a, partition: orders-5, first: 0, end: 5}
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
  - 'billing         orders          0          5               5               0               a-ae7d92b0-4d9e-4649-94a9-9bc10214e15d /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               a-ae7d92b0-4d9e-4649-94a9-9bc10214e15d /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               a-ae7d92b0-4d9e-4649-94a9-9bc10214e15d /127.0.0.1      a'
  - 'billing         orders          3          5               5               0               a-ae7d92b0-4d9e-4649-94a9-9bc10214e15d /127.0.0.1      a'
  - 'billing         orders          4          5               5               0               a-ae7d92b0-4d9e-4649-94a9-9bc10214e15d /127.0.0.1      a'
  - 'billing         orders          5          5               5               0               a-ae7d92b0-4d9e-4649-94a9-9bc10214e15d /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               a-ae7d92b0-4d9e-4649-94a9-9bc10214e15d /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               a-ae7d92b0-4d9e-4649-94a9-9bc10214e15d /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               a-ae7d92b0-4d9e-4649-94a9-9bc10214e15d /127.0.0.1      a'
  - 'billing         orders          3          0               5               5               0               a-ae7d92b0-4d9e-4649-94a9-9bc10214e15d /127.0.0.1      a'
  - 'billing         orders          4          0               5               5               0               a-ae7d92b0-4d9e-4649-94a9-9bc10214e15d /127.0.0.1      a'
  - 'billing         orders          5          0               5               5               0               a-ae7d92b0-4d9e-4649-94a9-9bc10214e15d /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-ae7d92b0-4d9e-4649-94a9-9bc10214e15d /127.0.0.1      a               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-ae7d92b0-4d9e-4649-94a9-9bc10214e15d /127.0.0.1      a               6               -               orders:0,1,2,3,4,5   -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:25278  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:25278  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 29737
