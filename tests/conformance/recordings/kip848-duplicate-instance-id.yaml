# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: f9c6e906743db9a0ff09b77962ae659bdb23460ee776bd06ef9e945a6226f932
topic_ids: {orders: i8iYcg_1QySzyThqXjFwRg}
events:
- {at: 0, consumer: a, event: started}
- {at: 108, consumer: a, event: join, member: ugzBaz1ATeiL2yLpSH_Y2A}
- {at: 232, group: billing, event: group-epoch, epoch: 2}
- {at: 232, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {ugzBaz1ATeiL2yLpSH_Y2A: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 245, group: billing, event: reconciled, member: ugzBaz1ATeiL2yLpSH_Y2A, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 351, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 484, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 485, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 485, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 485, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 485, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 485, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 3001, consumer: b, event: started}
- {at: 3092, consumer: b, event: join, member: S8CznLqiQzCtYUv5i3RylA}
- {at: 3196, consumer: b, event: exception, name: UnreleasedInstanceIdException}
- {at: 3200, consumer: b, event: failed}
commits:
- {at: 5419, until: 5419, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
processed:
- {at: 534, until: 565, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 575, until: 615, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 625, until: 666, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 675, until: 720, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 725, until: 765, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 776, until: 815, consumer: a, partition: orders-5, first: 0, end: 5}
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
  - 'billing         orders          0          5               5               0               ugzBaz1ATeiL2yLpSH_Y2A /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               ugzBaz1ATeiL2yLpSH_Y2A /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               ugzBaz1ATeiL2yLpSH_Y2A /127.0.0.1      a'
  - 'billing         orders          3          5               5               0               ugzBaz1ATeiL2yLpSH_Y2A /127.0.0.1      a'
  - 'billing         orders          4          5               5               0               ugzBaz1ATeiL2yLpSH_Y2A /127.0.0.1      a'
  - 'billing         orders          5          5               5               0               ugzBaz1ATeiL2yLpSH_Y2A /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               ugzBaz1ATeiL2yLpSH_Y2A /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               ugzBaz1ATeiL2yLpSH_Y2A /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               ugzBaz1ATeiL2yLpSH_Y2A /127.0.0.1      a'
  - 'billing         orders          3          0               5               5               0               ugzBaz1ATeiL2yLpSH_Y2A /127.0.0.1      a'
  - 'billing         orders          4          0               5               5               0               ugzBaz1ATeiL2yLpSH_Y2A /127.0.0.1      a'
  - 'billing         orders          5          0               5               5               0               ugzBaz1ATeiL2yLpSH_Y2A /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         ugzBaz1ATeiL2yLpSH_Y2A pod               /127.0.0.1      a               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         ugzBaz1ATeiL2yLpSH_Y2A pod               /127.0.0.1      a               6               2               orders:0,1,2,3,4,5   2               orders:0,1,2,3,4,5  '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:22186  (1)      uniform              Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:22186  (1)      uniform              Stable               2               2                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 27246
