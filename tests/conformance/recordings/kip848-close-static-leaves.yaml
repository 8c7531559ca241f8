# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 59915a201eb6c793e96a53db5f5c221bb79b3c94132143a10726ff6aad692f83
topic_ids: {orders: FpnhWZk9TTyyLylm4hbVFw}
events:
- {at: 1, consumer: a, event: started}
- {at: 45, consumer: a, event: join, member: bvzgxZN1TP6HLIKdPE2dew}
- {at: 62, group: billing, event: group-epoch, epoch: 2}
- {at: 62, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {bvzgxZN1TP6HLIKdPE2dew: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 70, group: billing, event: reconciled, member: bvzgxZN1TP6HLIKdPE2dew, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 243, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 352, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 354, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 355, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 355, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 355, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 355, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 1300, consumer: b, event: started}
- {at: 1326, consumer: b, event: join, member: AD8yRTgIT9KjRvLsKyrV1Q}
- {at: 1339, group: billing, event: group-epoch, epoch: 3}
- {at: 1339, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {AD8yRTgIT9KjRvLsKyrV1Q: [orders-3, orders-4, orders-5], bvzgxZN1TP6HLIKdPE2dew: [orders-0, orders-1, orders-2]}}
- {at: 1339, group: billing, event: reconciled, member: AD8yRTgIT9KjRvLsKyrV1Q, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 1530, consumer: b, event: assigned, partitions: []}
- {at: 2251, group: billing, event: reconciled, member: bvzgxZN1TP6HLIKdPE2dew, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3, orders-4, orders-5]}
- {at: 2386, consumer: a, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 2396, consumer: a, event: assigned, partitions: []}
- {at: 2398, group: billing, event: reconciled, member: bvzgxZN1TP6HLIKdPE2dew, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 3537, group: billing, event: reconciled, member: AD8yRTgIT9KjRvLsKyrV1Q, epoch: 3, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 3639, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6706, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 6706, consumer: b, event: leave, epoch: -1}
- {at: 6707, group: billing, event: group-epoch, epoch: 4}
- {at: 6979, consumer: b, event: stopped}
- {at: 8398, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {bvzgxZN1TP6HLIKdPE2dew: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 8398, group: billing, event: reconciled, member: bvzgxZN1TP6HLIKdPE2dew, epoch: 4, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 8548, consumer: a, event: assigned, partitions: [orders-3, orders-4, orders-5]}
commits:
- {at: 2297, until: 2297, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 6705, until: 6705, consumer: b, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 7443, until: 7443, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 8451, until: 8451, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 13554, until: 13554, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
processed:
- {at: 379, until: 419, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 430, until: 469, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 479, until: 519, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 534, until: 571, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 580, until: 619, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 629, until: 669, consumer: a, partition: orders-5, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}, records: {processed: 30, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          5               5               0               bvzgxZN1TP6HLIKdPE2dew /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               bvzgxZN1TP6HLIKdPE2dew /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               bvzgxZN1TP6HLIKdPE2dew /127.0.0.1      a'
  - 'billing         orders          3          5               5               0               bvzgxZN1TP6HLIKdPE2dew /127.0.0.1      a'
  - 'billing         orders          4          5               5               0               bvzgxZN1TP6HLIKdPE2dew /127.0.0.1      a'
  - 'billing         orders          5          5               5               0               bvzgxZN1TP6HLIKdPE2dew /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               bvzgxZN1TP6HLIKdPE2dew /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               bvzgxZN1TP6HLIKdPE2dew /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               bvzgxZN1TP6HLIKdPE2dew /127.0.0.1      a'
  - 'billing         orders          3          0               5               5               0               bvzgxZN1TP6HLIKdPE2dew /127.0.0.1      a'
  - 'billing         orders          4          0               5               5               0               bvzgxZN1TP6HLIKdPE2dew /127.0.0.1      a'
  - 'billing         orders          5          0               5               5               0               bvzgxZN1TP6HLIKdPE2dew /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         bvzgxZN1TP6HLIKdPE2dew a                 /127.0.0.1      a               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         bvzgxZN1TP6HLIKdPE2dew a                 /127.0.0.1      a               6               4               orders:0,1,2,3,4,5   4               orders:0,1,2,3,4,5  '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:27563  (1)      uniform              Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:27563  (1)      uniform              Stable               4               4                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 21803
