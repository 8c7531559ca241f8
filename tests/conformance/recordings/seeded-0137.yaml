# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: c2f33578e0153ec31b900ef231da620cc85bf5885d460efe2b595362f356059d
topic_ids: {orders: iuaBr4jwTfONzqfaQZV5tw}
events:
- {at: 0, consumer: a, event: started}
- {at: 138, consumer: a, event: join, member: MgYLVX0JRtiZYIASY6B48A}
- {at: 228, group: billing, event: group-epoch, epoch: 2}
- {at: 228, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {MgYLVX0JRtiZYIASY6B48A: [orders-0, orders-1, orders-2, orders-3]}}
- {at: 279, group: billing, event: reconciled, member: MgYLVX0JRtiZYIASY6B48A, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3], revoking: []}
- {at: 421, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3]}
- {at: 566, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 567, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 571, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 571, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 901, consumer: b, event: started}
- {at: 969, consumer: b, event: join, member: XDHltxjYQCiZRG7qrevqog}
- {at: 1050, group: billing, event: group-epoch, epoch: 3}
- {at: 1050, group: billing, event: reconciled, member: XDHltxjYQCiZRG7qrevqog, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 1101, consumer: b, event: assigned, partitions: []}
- {at: 3434, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {MgYLVX0JRtiZYIASY6B48A: [orders-0, orders-1], XDHltxjYQCiZRG7qrevqog: [orders-2, orders-3]}}
- {at: 3435, group: billing, event: reconciled, member: MgYLVX0JRtiZYIASY6B48A, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1], revoking: [orders-2, orders-3]}
- {at: 3533, consumer: a, event: revoked, partitions: [orders-2, orders-3]}
- {at: 3640, consumer: a, event: assigned, partitions: []}
- {at: 3650, group: billing, event: reconciled, member: MgYLVX0JRtiZYIASY6B48A, epoch: 3, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 4106, group: billing, event: reconciled, member: XDHltxjYQCiZRG7qrevqog, epoch: 3, state: STABLE, assigned: [orders-2, orders-3], revoking: []}
- {at: 4175, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
- {at: 10783, consumer: b, event: revoked, partitions: [orders-2, orders-3]}
- {at: 10784, consumer: b, event: leave, epoch: -2}
- {at: 11187, consumer: b, event: stopped}
- {at: 17494, group: billing, event: expired, member: XDHltxjYQCiZRG7qrevqog}
- {at: 17494, group: billing, event: group-epoch, epoch: 4}
- {at: 18656, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {MgYLVX0JRtiZYIASY6B48A: [orders-0, orders-1, orders-2, orders-3]}}
- {at: 18658, group: billing, event: reconciled, member: MgYLVX0JRtiZYIASY6B48A, epoch: 4, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3], revoking: []}
- {at: 18684, consumer: a, event: assigned, partitions: [orders-2, orders-3]}
- {at: 19191, consumer: b, event: started}
- {at: 19274, consumer: b, event: join, member: LttAzSqCR56VaNYz5mmzaw}
- {at: 19342, group: billing, event: group-epoch, epoch: 5}
- {at: 19342, group: billing, event: reconciled, member: LttAzSqCR56VaNYz5mmzaw, epoch: 4, state: STABLE, assigned: [], revoking: []}
- {at: 19488, consumer: b, event: assigned, partitions: []}
- {at: 21690, group: billing, event: target, epoch: 5, assignor: uniform, assignment: {LttAzSqCR56VaNYz5mmzaw: [orders-2, orders-3], MgYLVX0JRtiZYIASY6B48A: [orders-0, orders-1]}}
- {at: 21691, group: billing, event: reconciled, member: MgYLVX0JRtiZYIASY6B48A, epoch: 4, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1], revoking: [orders-2, orders-3]}
- {at: 21854, consumer: a, event: revoked, partitions: [orders-2, orders-3]}
- {at: 21956, consumer: a, event: assigned, partitions: []}
- {at: 21967, group: billing, event: reconciled, member: MgYLVX0JRtiZYIASY6B48A, epoch: 5, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 22493, group: billing, event: reconciled, member: LttAzSqCR56VaNYz5mmzaw, epoch: 5, state: STABLE, assigned: [orders-2, orders-3], revoking: []}
- {at: 22561, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
commits:
- {at: 657, until: 1555, consumer: a, count: 10, offsets: {orders-0: 4, orders-1: 4, orders-2: 4, orders-3: 3}}
- {at: 1674, until: 2652, consumer: a, count: 11, offsets: {orders-0: 7, orders-1: 7, orders-2: 6, orders-3: 6}}
- {at: 2774, until: 3477, consumer: a, count: 8, offsets: {orders-0: 9, orders-1: 9, orders-2: 8, orders-3: 8}}
- {at: 3767, until: 4679, consumer: a, count: 6, offsets: {orders-0: 12, orders-1: 12}}
- {at: 4555, until: 5332, consumer: b, count: 6, offsets: {orders-2: 13, orders-3: 13}}
- {at: 4965, until: 5924, consumer: a, count: 6, offsets: {orders-0: 15, orders-1: 15}}
- {at: 5627, until: 6525, consumer: b, count: 6, offsets: {orders-2: 16, orders-3: 16}}
- {at: 6194, until: 7109, consumer: a, count: 6, offsets: {orders-0: 18, orders-1: 18}}
- {at: 6778, until: 7695, consumer: b, count: 6, offsets: {orders-2: 19, orders-3: 19}}
- {at: 7352, until: 8241, consumer: a, count: 6, offsets: {orders-0: 21, orders-1: 21}}
- {at: 7960, until: 8872, consumer: b, count: 6, offsets: {orders-2: 22, orders-3: 22}}
- {at: 8588, until: 9458, consumer: a, count: 6, offsets: {orders-0: 24, orders-1: 24}}
- {at: 9170, until: 10053, consumer: b, count: 6, offsets: {orders-2: 25, orders-3: 25}}
- {at: 9736, until: 10666, consumer: a, count: 6, offsets: {orders-0: 27, orders-1: 27}}
- {at: 10360, until: 10760, consumer: b, count: 3, offsets: {orders-2: 27, orders-3: 26}}
- {at: 10929, until: 11828, consumer: a, count: 6, offsets: {orders-0: 30, orders-1: 30}}
- {at: 12129, until: 13038, consumer: a, count: 6, offsets: {orders-0: 33, orders-1: 33}}
- {at: 13362, until: 13476, consumer: a, count: 2, offsets: {orders-0: 34, orders-1: 34}}
- {at: 16777, until: 16883, consumer: a, count: 3, offsets: {orders-0: 36, orders-1: 36}}
- {at: 19390, until: 19586, consumer: a, count: 2, offsets: {orders-0: 36, orders-1: 36, orders-2: 35, orders-3: 35}}
processed:
- {at: 678, until: 3370, consumer: a, partition: orders-0, first: 0, end: 9}
- {at: 721, until: 3497, consumer: a, partition: orders-1, first: 0, end: 9}
- {at: 740, until: 3155, consumer: a, partition: orders-2, first: 0, end: 8}
- {at: 758, until: 3262, consumer: a, partition: orders-3, first: 0, end: 8}
- {at: 3790, until: 16844, consumer: a, partition: orders-0, first: 9, end: 36}
- {at: 3906, until: 16910, consumer: a, partition: orders-1, first: 9, end: 36}
- {at: 4574, until: 10780, consumer: b, partition: orders-2, first: 8, end: 27}
- {at: 4680, until: 10473, consumer: b, partition: orders-3, first: 8, end: 26}
- {at: 19411, until: 19573, consumer: a, partition: orders-3, first: 26, end: 35}
- {at: 19607, until: 19748, consumer: a, partition: orders-2, first: 27, end: 35}
log_start: {}
log_end: {orders-0: 36, orders-1: 36, orders-2: 35, orders-3: 35}
groups:
- {group: billing, coordinator: 2, committed: {orders-0: 36, orders-1: 36, orders-2: 35, orders-3: 35}, records: {processed: 142, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 9}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          36              36              0               MgYLVX0JRtiZYIASY6B48A /127.0.0.1      a'
  - 'billing         orders          1          36              36              0               MgYLVX0JRtiZYIASY6B48A /127.0.0.1      a'
  - 'billing         orders          2          35              35              0               LttAzSqCR56VaNYz5mmzaw /127.0.0.1      b'
  - 'billing         orders          3          35              35              0               LttAzSqCR56VaNYz5mmzaw /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               36              36              0               MgYLVX0JRtiZYIASY6B48A /127.0.0.1      a'
  - 'billing         orders          1          0               36              36              0               MgYLVX0JRtiZYIASY6B48A /127.0.0.1      a'
  - 'billing         orders          2          1               35              35              0               LttAzSqCR56VaNYz5mmzaw /127.0.0.1      b'
  - 'billing         orders          3          0               35              35              0               LttAzSqCR56VaNYz5mmzaw /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         MgYLVX0JRtiZYIASY6B48A a                 /127.0.0.1      a               2               '
  - 'billing         LttAzSqCR56VaNYz5mmzaw b                 /127.0.0.1      b               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         MgYLVX0JRtiZYIASY6B48A a                 /127.0.0.1      a               2               5               orders:0,1           5               orders:0,1          '
  - 'billing         LttAzSqCR56VaNYz5mmzaw b                 /127.0.0.1      b               2               5               orders:2,3           5               orders:2,3          '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:29932  (2)      uniform              Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:29932  (2)      uniform              Stable               5               5                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 37249
