# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 769d033f8daf89cb1a3131706c5eff1700461468f11ac241efa7ca6032302e78
librdkafka: 2.16.0
topic_ids: {orders: QNyMDGt9SrWqi80YljJDPQ}
events:
- {at: 5, consumer: a, event: started}
- {at: 99, group: billing, event: group-epoch, epoch: 2}
- {at: 100, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {KnETRBzBTlqnsF2haSmaow: [orders-0, orders-1, orders-2, orders-3]}}
- {at: 107, group: billing, event: reconciled, member: KnETRBzBTlqnsF2haSmaow, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3], revoking: []}
- {at: 120, consumer: a, event: join, member: KnETRBzBTlqnsF2haSmaow}
- {at: 124, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3]}
- {at: 216, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 222, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 223, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 226, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3402, consumer: b, event: started}
- {at: 3429, consumer: b, event: join, member: tsOT_kzKSu6_bPa69I7TxA}
- {at: 3444, group: billing, event: group-epoch, epoch: 3}
- {at: 3447, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {KnETRBzBTlqnsF2haSmaow: [orders-0, orders-1], tsOT_kzKSu6_bPa69I7TxA: [orders-2, orders-3]}}
- {at: 3448, group: billing, event: reconciled, member: tsOT_kzKSu6_bPa69I7TxA, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 3631, consumer: b, event: assigned, partitions: []}
- {at: 4114, group: billing, event: reconciled, member: KnETRBzBTlqnsF2haSmaow, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1], revoking: [orders-2, orders-3]}
- {at: 4125, consumer: a, event: revoked, partitions: [orders-2, orders-3]}
- {at: 4128, group: billing, event: reconciled, member: KnETRBzBTlqnsF2haSmaow, epoch: 3, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 4146, consumer: a, event: assigned, partitions: []}
- {at: 4636, group: billing, event: reconciled, member: tsOT_kzKSu6_bPa69I7TxA, epoch: 3, state: STABLE, assigned: [orders-2, orders-3], revoking: []}
- {at: 4731, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
- {at: 9419, consumer: a, event: revoked, partitions: [orders-0, orders-1]}
- {at: 9424, consumer: a, event: leave, epoch: -1}
- {at: 9424, group: billing, event: group-epoch, epoch: 4}
- {at: 9430, consumer: a, event: stopped}
- {at: 9739, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {tsOT_kzKSu6_bPa69I7TxA: [orders-0, orders-1, orders-2, orders-3]}}
- {at: 9739, group: billing, event: reconciled, member: tsOT_kzKSu6_bPa69I7TxA, epoch: 4, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3], revoking: []}
- {at: 9806, consumer: b, event: assigned, partitions: [orders-0, orders-1]}
commits:
- {at: 4143, until: 4143, consumer: a, count: 1, offsets: {orders-2: 4, orders-3: 4}}
- {at: 5030, until: 5030, consumer: a, count: 1, offsets: {orders-0: 4, orders-1: 4}}
- {at: 9423, until: 9423, consumer: a, count: 1, offsets: {orders-0: 4, orders-1: 4}}
- {at: 9804, until: 9804, consumer: b, count: 1, offsets: {orders-2: 4, orders-3: 4}}
- {at: 9810, until: 9810, consumer: b, count: 1, offsets: {orders-2: 4, orders-3: 4}}
processed:
- {at: 231, until: 261, consumer: a, partition: orders-3, first: 0, end: 4}
- {at: 271, until: 301, consumer: a, partition: orders-2, first: 0, end: 4}
- {at: 311, until: 341, consumer: a, partition: orders-1, first: 0, end: 4}
- {at: 352, until: 381, consumer: a, partition: orders-0, first: 0, end: 4}
log_start: {}
log_end: {orders-0: 4, orders-1: 4, orders-2: 4, orders-3: 4}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 4, orders-1: 4, orders-2: 4, orders-3: 4}, records: {processed: 16, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 16}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          4               4               0               tsOT_kzKSu6_bPa69I7TxA /127.0.0.1      b'
  - 'billing         orders          1          4               4               0               tsOT_kzKSu6_bPa69I7TxA /127.0.0.1      b'
  - 'billing         orders          2          4               4               0               tsOT_kzKSu6_bPa69I7TxA /127.0.0.1      b'
  - 'billing         orders          3          4               4               0               tsOT_kzKSu6_bPa69I7TxA /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               4               4               0               tsOT_kzKSu6_bPa69I7TxA /127.0.0.1      b'
  - 'billing         orders          1          0               4               4               0               tsOT_kzKSu6_bPa69I7TxA /127.0.0.1      b'
  - 'billing         orders          2          0               4               4               0               tsOT_kzKSu6_bPa69I7TxA /127.0.0.1      b'
  - 'billing         orders          3          0               4               4               0               tsOT_kzKSu6_bPa69I7TxA /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         tsOT_kzKSu6_bPa69I7TxA /127.0.0.1      b               4               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         tsOT_kzKSu6_bPa69I7TxA /127.0.0.1      b               4               4               orders:0,1,2,3       4               orders:0,1,2,3      '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:27666  (1)      uniform              Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:27666  (1)      uniform              Stable               4               4                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 26489
