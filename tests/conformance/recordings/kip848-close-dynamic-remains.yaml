# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 752bf87ad10a39671b60d93825dee6269d8a1a4d651f9cbf624ec4dce6ac871d
topic_ids: {orders: DA02hzKmRZWXYRubfc4qaw}
events:
- {at: 1, consumer: a, event: started}
- {at: 44, consumer: a, event: join, member: DQwBL5tKQm6f3vYnuIM9Fw}
- {at: 55, group: billing, event: group-epoch, epoch: 2}
- {at: 55, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {DQwBL5tKQm6f3vYnuIM9Fw: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 57, group: billing, event: reconciled, member: DQwBL5tKQm6f3vYnuIM9Fw, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 238, consumer: a, event: assigned, partitions: []}
- {at: 441, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 547, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 548, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 548, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 548, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 548, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 548, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 1301, consumer: b, event: started}
- {at: 1326, consumer: b, event: join, member: VGbbSQk3RKy9tAflerBifw}
- {at: 1346, group: billing, event: group-epoch, epoch: 3}
- {at: 1346, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {DQwBL5tKQm6f3vYnuIM9Fw: [orders-0, orders-1, orders-2], VGbbSQk3RKy9tAflerBifw: [orders-3, orders-4, orders-5]}}
- {at: 1346, group: billing, event: reconciled, member: VGbbSQk3RKy9tAflerBifw, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 1528, consumer: b, event: assigned, partitions: []}
- {at: 2444, group: billing, event: reconciled, member: DQwBL5tKQm6f3vYnuIM9Fw, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3, orders-4, orders-5]}
- {at: 2572, consumer: a, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 2675, consumer: a, event: assigned, partitions: []}
- {at: 2678, group: billing, event: reconciled, member: DQwBL5tKQm6f3vYnuIM9Fw, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 3529, group: billing, event: reconciled, member: VGbbSQk3RKy9tAflerBifw, epoch: 3, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 3727, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6712, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 6715, consumer: b, event: leave, epoch: -1}
- {at: 6718, group: billing, event: group-epoch, epoch: 4}
- {at: 7171, consumer: b, event: stopped}
- {at: 8684, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {DQwBL5tKQm6f3vYnuIM9Fw: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 8684, group: billing, event: reconciled, member: DQwBL5tKQm6f3vYnuIM9Fw, epoch: 4, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 8863, consumer: a, event: assigned, partitions: [orders-3, orders-4, orders-5]}
commits:
- {at: 2475, until: 2475, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 6711, until: 6711, consumer: b, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 7684, until: 7684, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 8787, until: 8787, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 13871, until: 13871, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 18875, until: 18875, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
processed:
- {at: 571, until: 611, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 622, until: 660, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 671, until: 711, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 721, until: 761, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 771, until: 811, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 821, until: 861, consumer: a, partition: orders-5, first: 0, end: 5}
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
  - 'billing         orders          0          5               5               0               DQwBL5tKQm6f3vYnuIM9Fw /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               DQwBL5tKQm6f3vYnuIM9Fw /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               DQwBL5tKQm6f3vYnuIM9Fw /127.0.0.1      a'
  - 'billing         orders          3          5               5               0               DQwBL5tKQm6f3vYnuIM9Fw /127.0.0.1      a'
  - 'billing         orders          4          5               5               0               DQwBL5tKQm6f3vYnuIM9Fw /127.0.0.1      a'
  - 'billing         orders          5          5               5               0               DQwBL5tKQm6f3vYnuIM9Fw /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               DQwBL5tKQm6f3vYnuIM9Fw /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               DQwBL5tKQm6f3vYnuIM9Fw /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               DQwBL5tKQm6f3vYnuIM9Fw /127.0.0.1      a'
  - 'billing         orders          3          0               5               5               0               DQwBL5tKQm6f3vYnuIM9Fw /127.0.0.1      a'
  - 'billing         orders          4          0               5               5               0               DQwBL5tKQm6f3vYnuIM9Fw /127.0.0.1      a'
  - 'billing         orders          5          0               5               5               0               DQwBL5tKQm6f3vYnuIM9Fw /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         DQwBL5tKQm6f3vYnuIM9Fw /127.0.0.1      a               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         DQwBL5tKQm6f3vYnuIM9Fw /127.0.0.1      a               6               4               orders:0,1,2,3,4,5   4               orders:0,1,2,3,4,5  '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:22923  (1)      uniform              Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:22923  (1)      uniform              Stable               4               4                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 26322
