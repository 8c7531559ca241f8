# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: e0d203301b380efd523ec0175be75da5e8be452670c2a98395381d807a40eb47
topic_ids: {orders: M81PlGiVSNOyYk1Vgvak6g}
events:
- {at: 1, consumer: a, event: started}
- {at: 35, consumer: a, event: join, member: VU_m4SfRSJW9VHplvzltLw}
- {at: 48, group: billing, event: group-epoch, epoch: 2}
- {at: 50, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {VU_m4SfRSJW9VHplvzltLw: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 52, group: billing, event: reconciled, member: VU_m4SfRSJW9VHplvzltLw, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 232, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 342, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 343, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 343, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 343, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 343, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 343, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 1301, consumer: b, event: started}
- {at: 1317, consumer: b, event: join, member: qw7Y9N9tTsO3HSV7eE03oA}
- {at: 1335, group: billing, event: group-epoch, epoch: 3}
- {at: 1335, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {VU_m4SfRSJW9VHplvzltLw: [orders-0, orders-1, orders-2], qw7Y9N9tTsO3HSV7eE03oA: [orders-3, orders-4, orders-5]}}
- {at: 1335, group: billing, event: reconciled, member: qw7Y9N9tTsO3HSV7eE03oA, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 1520, consumer: b, event: assigned, partitions: []}
- {at: 2236, group: billing, event: reconciled, member: VU_m4SfRSJW9VHplvzltLw, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3, orders-4, orders-5]}
- {at: 2366, consumer: a, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 2469, consumer: a, event: assigned, partitions: []}
- {at: 2474, group: billing, event: reconciled, member: VU_m4SfRSJW9VHplvzltLw, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 3523, group: billing, event: reconciled, member: qw7Y9N9tTsO3HSV7eE03oA, epoch: 3, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 3720, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6706, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 6706, consumer: b, event: leave, epoch: -1}
- {at: 6707, group: billing, event: group-epoch, epoch: 4}
- {at: 7152, consumer: b, event: stopped}
- {at: 8474, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {VU_m4SfRSJW9VHplvzltLw: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 8474, group: billing, event: reconciled, member: VU_m4SfRSJW9VHplvzltLw, epoch: 4, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 8576, consumer: a, event: assigned, partitions: [orders-3, orders-4, orders-5]}
commits:
- {at: 2268, until: 2268, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 6705, until: 6705, consumer: b, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 7475, until: 7475, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 8480, until: 8480, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 13655, until: 13655, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 18656, until: 18656, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
processed:
- {at: 366, until: 406, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 416, until: 456, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 466, until: 506, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 515, until: 556, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 567, until: 606, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 616, until: 656, consumer: a, partition: orders-5, first: 0, end: 5}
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
  - 'billing         orders          0          5               5               0               VU_m4SfRSJW9VHplvzltLw /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               VU_m4SfRSJW9VHplvzltLw /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               VU_m4SfRSJW9VHplvzltLw /127.0.0.1      a'
  - 'billing         orders          3          5               5               0               VU_m4SfRSJW9VHplvzltLw /127.0.0.1      a'
  - 'billing         orders          4          5               5               0               VU_m4SfRSJW9VHplvzltLw /127.0.0.1      a'
  - 'billing         orders          5          5               5               0               VU_m4SfRSJW9VHplvzltLw /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               VU_m4SfRSJW9VHplvzltLw /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               VU_m4SfRSJW9VHplvzltLw /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               VU_m4SfRSJW9VHplvzltLw /127.0.0.1      a'
  - 'billing         orders          3          0               5               5               0               VU_m4SfRSJW9VHplvzltLw /127.0.0.1      a'
  - 'billing         orders          4          0               5               5               0               VU_m4SfRSJW9VHplvzltLw /127.0.0.1      a'
  - 'billing         orders          5          0               5               5               0               VU_m4SfRSJW9VHplvzltLw /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         VU_m4SfRSJW9VHplvzltLw /127.0.0.1      a               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         VU_m4SfRSJW9VHplvzltLw /127.0.0.1      a               6               4               orders:0,1,2,3,4,5   4               orders:0,1,2,3,4,5  '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21683  (1)      uniform              Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21683  (1)      uniform              Stable               4               4                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 27533
