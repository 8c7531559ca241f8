# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 1afad7d3f9ba2eb73e67b8707240f03b149d8360a31ded3e22ede13460d8fb48
topic_ids: {orders: 4CxXGYpcRLS1VBH58GGa7A}
events:
- {at: 0, consumer: a, event: started}
- {at: 33, consumer: a, event: join, member: JScBeXRqTJaR5EVjmIhk2A}
- {at: 77, group: billing, event: group-epoch, epoch: 2}
- {at: 78, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {JScBeXRqTJaR5EVjmIhk2A: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 84, group: billing, event: reconciled, member: JScBeXRqTJaR5EVjmIhk2A, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 236, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 360, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 362, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 362, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 362, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 362, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 363, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 3000, consumer: b, event: started}
- {at: 3026, consumer: b, event: join, member: 4zIrcs2tRHiLiWUk6x3hxQ}
- {at: 3048, group: billing, event: group-epoch, epoch: 3}
- {at: 3048, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {4zIrcs2tRHiLiWUk6x3hxQ: [orders-3, orders-4, orders-5], JScBeXRqTJaR5EVjmIhk2A: [orders-0, orders-1, orders-2]}}
- {at: 3049, group: billing, event: reconciled, member: 4zIrcs2tRHiLiWUk6x3hxQ, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 3229, consumer: b, event: assigned, partitions: []}
- {at: 4240, group: billing, event: reconciled, member: JScBeXRqTJaR5EVjmIhk2A, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3, orders-4, orders-5]}
- {at: 4323, consumer: a, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 4344, consumer: a, event: assigned, partitions: []}
- {at: 4348, group: billing, event: reconciled, member: JScBeXRqTJaR5EVjmIhk2A, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 5232, group: billing, event: reconciled, member: 4zIrcs2tRHiLiWUk6x3hxQ, epoch: 3, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 5428, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 13451, group: billing, event: expired, member: 4zIrcs2tRHiLiWUk6x3hxQ}
- {at: 13451, group: billing, event: group-epoch, epoch: 4}
- {at: 14350, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {JScBeXRqTJaR5EVjmIhk2A: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 14350, group: billing, event: reconciled, member: JScBeXRqTJaR5EVjmIhk2A, epoch: 4, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 14375, consumer: a, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 19443, consumer: b, event: heartbeat-error, error: UNKNOWN_MEMBER_ID}
- {at: 19445, consumer: b, event: lost, partitions: [orders-3, orders-4, orders-5]}
- {at: 19448, consumer: b, event: join, member: 4zIrcs2tRHiLiWUk6x3hxQ}
- {at: 19451, group: billing, event: group-epoch, epoch: 5}
- {at: 19451, group: billing, event: target, epoch: 5, assignor: uniform, assignment: {4zIrcs2tRHiLiWUk6x3hxQ: [orders-3, orders-4, orders-5], JScBeXRqTJaR5EVjmIhk2A: [orders-0, orders-1, orders-2]}}
- {at: 19452, group: billing, event: reconciled, member: 4zIrcs2tRHiLiWUk6x3hxQ, epoch: 5, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 19648, consumer: b, event: assigned, partitions: []}
- {at: 20387, group: billing, event: reconciled, member: JScBeXRqTJaR5EVjmIhk2A, epoch: 4, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3, orders-4, orders-5]}
- {at: 20529, consumer: a, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 20529, consumer: a, event: assigned, partitions: []}
- {at: 20535, group: billing, event: reconciled, member: JScBeXRqTJaR5EVjmIhk2A, epoch: 5, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 21650, group: billing, event: reconciled, member: 4zIrcs2tRHiLiWUk6x3hxQ, epoch: 5, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 21847, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
commits:
- {at: 4248, until: 4248, consumer: a, count: 1, offsets: {orders-0: 21, orders-1: 21, orders-2: 21, orders-3: 21, orders-4: 21, orders-5: 21}}
- {at: 9350, until: 9350, consumer: a, count: 1, offsets: {orders-0: 47, orders-1: 47, orders-2: 47}}
- {at: 14359, until: 14359, consumer: a, count: 1, offsets: {orders-0: 72, orders-1: 72, orders-2: 72}}
- {at: 14382, until: 14382, consumer: a, count: 1, offsets: {orders-0: 72, orders-1: 72, orders-2: 72}}
- {at: 19427, until: 19427, consumer: a, count: 1, offsets: {orders-0: 88, orders-1: 88, orders-2: 88, orders-3: 87, orders-4: 87, orders-5: 87}}
- {at: 20431, until: 20431, consumer: a, count: 1, offsets: {orders-0: 88, orders-1: 88, orders-2: 88, orders-3: 87, orders-4: 87, orders-5: 87}}
- {at: 25549, until: 25549, consumer: a, count: 1, offsets: {orders-0: 88, orders-1: 88, orders-2: 88}}
- {at: 26880, until: 26880, consumer: b, count: 1, offsets: {orders-3: 87, orders-4: 87, orders-5: 87}}
processed:
- {at: 405, until: 4322, consumer: a, partition: orders-0, first: 0, end: 22}
- {at: 425, until: 4135, consumer: a, partition: orders-1, first: 0, end: 21}
- {at: 445, until: 4145, consumer: a, partition: orders-2, first: 0, end: 21}
- {at: 465, until: 4222, consumer: a, partition: orders-3, first: 0, end: 21}
- {at: 475, until: 4232, consumer: a, partition: orders-4, first: 0, end: 21}
- {at: 485, until: 4243, consumer: a, partition: orders-5, first: 0, end: 21}
- {at: 4334, until: 4334, consumer: a, partition: orders-1, first: 21, end: 22}
- {at: 4343, until: 4343, consumer: a, partition: orders-2, first: 21, end: 22}
- {at: 4525, until: 14331, consumer: a, partition: orders-0, first: 22, end: 72}
- {at: 4535, until: 14343, consumer: a, partition: orders-1, first: 22, end: 72}
- {at: 4546, until: 14352, consumer: a, partition: orders-2, first: 22, end: 72}
- {at: 5854, until: 17425, consumer: b, partition: orders-3, first: 21, end: 87}
- {at: 5933, until: 17434, consumer: b, partition: orders-4, first: 21, end: 87}
- {at: 6013, until: 17445, consumer: b, partition: orders-5, first: 21, end: 87}
- {at: 14525, until: 17522, consumer: a, partition: orders-0, first: 72, end: 88}
- {at: 14538, until: 17532, consumer: a, partition: orders-1, first: 72, end: 88}
- {at: 14546, until: 17543, consumer: a, partition: orders-2, first: 72, end: 88}
- {at: 14974, until: 17423, consumer: a, partition: orders-3, first: 21, end: 87}
- {at: 15504, until: 17434, consumer: a, partition: orders-4, first: 21, end: 87}
- {at: 16034, until: 17444, consumer: a, partition: orders-5, first: 21, end: 87}
log_start: {}
log_end: {orders-0: 88, orders-1: 88, orders-2: 88, orders-3: 87, orders-4: 87, orders-5: 87}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 88, orders-1: 88, orders-2: 88, orders-3: 87, orders-4: 87, orders-5: 87}, records: {processed: 525, duplicates: 198, duplicate_effects: 198, lost: 0, skipped: 0, pending: 0}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          3          87              87              0               4zIrcs2tRHiLiWUk6x3hxQ /127.0.0.1      b'
  - 'billing         orders          4          87              87              0               4zIrcs2tRHiLiWUk6x3hxQ /127.0.0.1      b'
  - 'billing         orders          5          87              87              0               4zIrcs2tRHiLiWUk6x3hxQ /127.0.0.1      b'
  - 'billing         orders          0          88              88              0               JScBeXRqTJaR5EVjmIhk2A /127.0.0.1      a'
  - 'billing         orders          1          88              88              0               JScBeXRqTJaR5EVjmIhk2A /127.0.0.1      a'
  - 'billing         orders          2          88              88              0               JScBeXRqTJaR5EVjmIhk2A /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          3          0               87              87              0               4zIrcs2tRHiLiWUk6x3hxQ /127.0.0.1      b'
  - 'billing         orders          4          0               87              87              0               4zIrcs2tRHiLiWUk6x3hxQ /127.0.0.1      b'
  - 'billing         orders          5          0               87              87              0               4zIrcs2tRHiLiWUk6x3hxQ /127.0.0.1      b'
  - 'billing         orders          0          0               88              88              0               JScBeXRqTJaR5EVjmIhk2A /127.0.0.1      a'
  - 'billing         orders          1          0               88              88              0               JScBeXRqTJaR5EVjmIhk2A /127.0.0.1      a'
  - 'billing         orders          2          0               88              88              0               JScBeXRqTJaR5EVjmIhk2A /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         4zIrcs2tRHiLiWUk6x3hxQ /127.0.0.1      b               3               '
  - 'billing         JScBeXRqTJaR5EVjmIhk2A /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         4zIrcs2tRHiLiWUk6x3hxQ /127.0.0.1      b               3               5               orders:3,4,5         5               orders:3,4,5        '
  - 'billing         JScBeXRqTJaR5EVjmIhk2A /127.0.0.1      a               3               5               orders:0,1,2         5               orders:0,1,2        '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:26131  (1)      uniform              Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:26131  (1)      uniform              Stable               5               5                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 36081
