# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 783079b35370c2c380ccba50f014e79ef4c43e44796ccf02a755be4859e2102d
topic_ids: {orders: N_1j4HBHRT2cVBxx2Q07wQ}
events:
- {at: 1, consumer: a, event: started}
- {at: 95, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 96, consumer: a, event: join}
- {at: 96, consumer: a, event: member-id-required, member: a-b244121e-c95f-418a-91cf-013c00e74fa6}
- {at: 96, consumer: a, event: join}
- {at: 1095, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 1097, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-b244121e-c95f-418a-91cf-013c00e74fa6}
- {at: 1098, group: billing, event: state, state: Stable, generation: 1}
- {at: 1100, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 1106, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 1107, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 1107, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 1107, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 1107, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 1107, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 4001, consumer: n, event: started}
- {at: 4018, consumer: n, event: join, member: wKafr2h0Qs2lR2PlYhVM5w}
- {at: 4049, group: billing, event: converted, name: consumer}
- {at: 4051, group: billing, event: group-epoch, epoch: 2}
- {at: 4051, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {a-b244121e-c95f-418a-91cf-013c00e74fa6: [orders-0, orders-1, orders-2], wKafr2h0Qs2lR2PlYhVM5w: [orders-3, orders-4, orders-5]}}
- {at: 4056, group: billing, event: reconciled, member: wKafr2h0Qs2lR2PlYhVM5w, epoch: 2, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 4220, consumer: n, event: assigned, partitions: []}
- {at: 4500, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 4505, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 4506, consumer: a, event: join}
- {at: 4508, group: billing, event: reconciled, member: a-b244121e-c95f-418a-91cf-013c00e74fa6, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 4512, consumer: a, event: joined, generation: 2, assignor: range, role: follower, member: a-b244121e-c95f-418a-91cf-013c00e74fa6}
- {at: 4515, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6221, group: billing, event: reconciled, member: wKafr2h0Qs2lR2PlYhVM5w, epoch: 2, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 6421, consumer: n, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 9625, consumer: a, event: killed}
- {at: 15915, group: billing, event: expired, member: a-b244121e-c95f-418a-91cf-013c00e74fa6}
- {at: 15915, group: billing, event: group-epoch, epoch: 3}
- {at: 16426, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {wKafr2h0Qs2lR2PlYhVM5w: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 16426, group: billing, event: reconciled, member: wKafr2h0Qs2lR2PlYhVM5w, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 16591, consumer: n, event: assigned, partitions: [orders-0, orders-1, orders-2]}
commits:
- {at: 4504, until: 4504, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 9523, until: 9523, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 11509, until: 11509, consumer: n, count: 1, offsets: {orders-3: 7, orders-4: 7, orders-5: 7}}
- {at: 16517, until: 16517, consumer: n, count: 1, offsets: {orders-3: 7, orders-4: 7, orders-5: 7}}
- {at: 16593, until: 16593, consumer: n, count: 1, offsets: {orders-3: 7, orders-4: 7, orders-5: 7}}
- {at: 21627, until: 21627, consumer: n, count: 1, offsets: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 7, orders-4: 7, orders-5: 7}}
processed:
- {at: 1130, until: 1170, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 1180, until: 1220, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 1230, until: 1269, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 1279, until: 1319, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 1330, until: 1370, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 1379, until: 1419, consumer: a, partition: orders-5, first: 0, end: 5}
- {at: 10051, until: 10060, consumer: n, partition: orders-3, first: 5, end: 7}
- {at: 10072, until: 10080, consumer: n, partition: orders-4, first: 5, end: 7}
- {at: 10090, until: 10103, consumer: n, partition: orders-5, first: 5, end: 7}
- {at: 17152, until: 17162, consumer: n, partition: orders-0, first: 5, end: 7}
- {at: 17172, until: 17183, consumer: n, partition: orders-1, first: 5, end: 7}
- {at: 17192, until: 17203, consumer: n, partition: orders-2, first: 5, end: 7}
log_start: {}
log_end: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 7, orders-4: 7, orders-5: 7}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 7, orders-4: 7, orders-5: 7}, records: {processed: 42, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 6}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          7               7               0               wKafr2h0Qs2lR2PlYhVM5w /127.0.0.1      n'
  - 'billing         orders          1          7               7               0               wKafr2h0Qs2lR2PlYhVM5w /127.0.0.1      n'
  - 'billing         orders          2          7               7               0               wKafr2h0Qs2lR2PlYhVM5w /127.0.0.1      n'
  - 'billing         orders          3          7               7               0               wKafr2h0Qs2lR2PlYhVM5w /127.0.0.1      n'
  - 'billing         orders          4          7               7               0               wKafr2h0Qs2lR2PlYhVM5w /127.0.0.1      n'
  - 'billing         orders          5          7               7               0               wKafr2h0Qs2lR2PlYhVM5w /127.0.0.1      n'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               7               7               0               wKafr2h0Qs2lR2PlYhVM5w /127.0.0.1      n'
  - 'billing         orders          1          0               7               7               0               wKafr2h0Qs2lR2PlYhVM5w /127.0.0.1      n'
  - 'billing         orders          2          0               7               7               0               wKafr2h0Qs2lR2PlYhVM5w /127.0.0.1      n'
  - 'billing         orders          3          0               7               7               0               wKafr2h0Qs2lR2PlYhVM5w /127.0.0.1      n'
  - 'billing         orders          4          0               7               7               0               wKafr2h0Qs2lR2PlYhVM5w /127.0.0.1      n'
  - 'billing         orders          5          0               7               7               0               wKafr2h0Qs2lR2PlYhVM5w /127.0.0.1      n'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         wKafr2h0Qs2lR2PlYhVM5w /127.0.0.1      n               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         wKafr2h0Qs2lR2PlYhVM5w /127.0.0.1      n               6               3               orders:0,1,2,3,4,5   3               orders:0,1,2,3,4,5  '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:24909  (1)      uniform              Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:24909  (1)      uniform              Stable               3               3                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 34040
