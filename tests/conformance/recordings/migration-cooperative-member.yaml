# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 505b260b2ea4b547c7958d7130d7bc70bc33d54da7f63cd6ecd527a7916206ae
topic_ids: {orders: vOaIc7eZQ6uAMn_w3TD_ug}
events:
- {at: 2, consumer: a, event: started}
- {at: 54, consumer: a, event: join}
- {at: 58, consumer: a, event: member-id-required, member: a-f5534cb5-3ccf-4147-8d65-50943dab9699}
- {at: 60, consumer: a, event: join}
- {at: 60, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1061, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 1067, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: leader, member: a-f5534cb5-3ccf-4147-8d65-50943dab9699}
- {at: 1095, group: billing, event: state, state: Stable, generation: 1}
- {at: 1100, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 1146, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 1151, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 1151, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 1151, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 1152, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 1152, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 4000, consumer: n, event: started}
- {at: 4016, consumer: n, event: join, member: MwjzmbqxSuSf7UPQQMkazg}
- {at: 4028, group: billing, event: converted, name: consumer}
- {at: 4029, group: billing, event: group-epoch, epoch: 2}
- {at: 4029, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {MwjzmbqxSuSf7UPQQMkazg: [orders-3, orders-4, orders-5], a-f5534cb5-3ccf-4147-8d65-50943dab9699: [orders-0, orders-1, orders-2]}}
- {at: 4034, group: billing, event: reconciled, member: MwjzmbqxSuSf7UPQQMkazg, epoch: 2, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 4218, consumer: n, event: assigned, partitions: []}
- {at: 4477, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 4481, consumer: a, event: join}
- {at: 4484, group: billing, event: reconciled, member: a-f5534cb5-3ccf-4147-8d65-50943dab9699, epoch: 1, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3, orders-4, orders-5]}
- {at: 4486, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: a-f5534cb5-3ccf-4147-8d65-50943dab9699}
- {at: 4489, consumer: a, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 4489, consumer: a, event: assigned, partitions: []}
- {at: 4493, consumer: a, event: join}
- {at: 4494, group: billing, event: reconciled, member: a-f5534cb5-3ccf-4147-8d65-50943dab9699, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 4494, consumer: a, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: a-f5534cb5-3ccf-4147-8d65-50943dab9699}
- {at: 4496, consumer: a, event: assigned, partitions: []}
- {at: 6220, group: billing, event: reconciled, member: MwjzmbqxSuSf7UPQQMkazg, epoch: 2, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 6420, consumer: n, event: assigned, partitions: [orders-3, orders-4, orders-5]}
commits:
- {at: 4480, until: 4480, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 4492, until: 4492, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 9502, until: 9502, consumer: a, count: 1, offsets: {orders-0: 7, orders-1: 7, orders-2: 7}}
- {at: 11492, until: 11492, consumer: n, count: 1, offsets: {orders-3: 7, orders-4: 7, orders-5: 7}}
- {at: 14501, until: 14501, consumer: a, count: 1, offsets: {orders-0: 7, orders-1: 7, orders-2: 7}}
- {at: 16494, until: 16494, consumer: n, count: 1, offsets: {orders-3: 7, orders-4: 7, orders-5: 7}}
processed:
- {at: 1202, until: 1240, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 1251, until: 1290, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 1302, until: 1340, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 1350, until: 1391, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 1400, until: 1440, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 1454, until: 1491, consumer: a, partition: orders-5, first: 0, end: 5}
- {at: 9031, until: 9040, consumer: a, partition: orders-0, first: 5, end: 7}
- {at: 9038, until: 9048, consumer: n, partition: orders-3, first: 5, end: 7}
- {at: 9050, until: 9061, consumer: a, partition: orders-1, first: 5, end: 7}
- {at: 9060, until: 9067, consumer: n, partition: orders-4, first: 5, end: 7}
- {at: 9069, until: 9080, consumer: a, partition: orders-2, first: 5, end: 7}
- {at: 9078, until: 9088, consumer: n, partition: orders-5, first: 5, end: 7}
log_start: {}
log_end: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 7, orders-4: 7, orders-5: 7}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 7, orders-4: 7, orders-5: 7}, records: {processed: 42, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 12}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          7               7               0               MwjzmbqxSuSf7UPQQMkazg                 /127.0.0.1      n'
  - 'billing         orders          4          7               7               0               MwjzmbqxSuSf7UPQQMkazg                 /127.0.0.1      n'
  - 'billing         orders          5          7               7               0               MwjzmbqxSuSf7UPQQMkazg                 /127.0.0.1      n'
  - 'billing         orders          0          7               7               0               a-f5534cb5-3ccf-4147-8d65-50943dab9699 /127.0.0.1      a'
  - 'billing         orders          1          7               7               0               a-f5534cb5-3ccf-4147-8d65-50943dab9699 /127.0.0.1      a'
  - 'billing         orders          2          7               7               0               a-f5534cb5-3ccf-4147-8d65-50943dab9699 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          0               7               7               0               MwjzmbqxSuSf7UPQQMkazg                 /127.0.0.1      n'
  - 'billing         orders          4          0               7               7               0               MwjzmbqxSuSf7UPQQMkazg                 /127.0.0.1      n'
  - 'billing         orders          5          0               7               7               0               MwjzmbqxSuSf7UPQQMkazg                 /127.0.0.1      n'
  - 'billing         orders          0          0               7               7               0               a-f5534cb5-3ccf-4147-8d65-50943dab9699 /127.0.0.1      a'
  - 'billing         orders          1          0               7               7               0               a-f5534cb5-3ccf-4147-8d65-50943dab9699 /127.0.0.1      a'
  - 'billing         orders          2          0               7               7               0               a-f5534cb5-3ccf-4147-8d65-50943dab9699 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         MwjzmbqxSuSf7UPQQMkazg                 /127.0.0.1      n               3               '
  - 'billing         a-f5534cb5-3ccf-4147-8d65-50943dab9699 /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT    UPGRADED'
  - 'billing         MwjzmbqxSuSf7UPQQMkazg                 /127.0.0.1      n               3               2               orders:3,4,5         2               orders:3,4,5         true'
  - 'billing         a-f5534cb5-3ccf-4147-8d65-50943dab9699 /127.0.0.1      a               3               2               orders:0,1,2         2               orders:0,1,2         false'
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:26081  (1)      uniform              Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:26081  (1)      uniform              Stable               2               2                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 28635
