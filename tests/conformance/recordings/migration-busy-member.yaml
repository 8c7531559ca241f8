# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 332d3b3d5852203a85d044210c6906bfb5ae0e191301d2fb9edbada91b3bf4fd
topic_ids: {orders: 8uoUrvoKQdyV1_IRl1xOIA}
events:
- {at: 1, consumer: a, event: started}
- {at: 166, consumer: a, event: join}
- {at: 180, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1179, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 1186, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-e25525e4-9d1c-4adb-a4a6-a18e53bb8d9c}
- {at: 1193, group: billing, event: state, state: Stable, generation: 1}
- {at: 1200, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 1225, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 1226, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 1226, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 1226, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 1226, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 1226, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 4001, consumer: n, event: started}
- {at: 4027, consumer: n, event: join, member: M4ucaMtPTDWc9SBhHDYXiA}
- {at: 4063, group: billing, event: converted, name: consumer}
- {at: 4063, group: billing, event: group-epoch, epoch: 2}
- {at: 4063, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {M4ucaMtPTDWc9SBhHDYXiA: [orders-3, orders-4, orders-5], a-e25525e4-9d1c-4adb-a4a6-a18e53bb8d9c: [orders-0, orders-1, orders-2]}}
- {at: 4068, group: billing, event: reconciled, member: M4ucaMtPTDWc9SBhHDYXiA, epoch: 2, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 4229, consumer: n, event: assigned, partitions: []}
- {at: 4711, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 9351, consumer: a, event: poll-timeout}
- {at: 10611, group: billing, event: join-timeout, member: a-e25525e4-9d1c-4adb-a4a6-a18e53bb8d9c}
- {at: 10612, group: billing, event: group-epoch, epoch: 3}
- {at: 12234, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {M4ucaMtPTDWc9SBhHDYXiA: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 12235, group: billing, event: reconciled, member: M4ucaMtPTDWc9SBhHDYXiA, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 12429, consumer: n, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 12535, consumer: n, event: reset, partition: orders-0, offset: 0}
- {at: 12535, consumer: n, event: reset, partition: orders-1, offset: 0}
- {at: 12535, consumer: n, event: reset, partition: orders-2, offset: 0}
- {at: 12535, consumer: n, event: reset, partition: orders-3, offset: 0}
- {at: 12535, consumer: n, event: reset, partition: orders-4, offset: 0}
- {at: 12535, consumer: n, event: reset, partition: orders-5, offset: 0}
commits:
- {at: 17477, until: 17477, consumer: n, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 22512, until: 22512, consumer: n, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
processed:
- {at: 1256, until: 1294, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 1304, until: 1345, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 1355, until: 1395, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 1404, until: 1444, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 1456, until: 1494, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 1504, until: 1544, consumer: a, partition: orders-5, first: 0, end: 5}
- {at: 12556, until: 12596, consumer: n, partition: orders-0, first: 0, end: 5}
- {at: 12606, until: 12648, consumer: n, partition: orders-1, first: 0, end: 5}
- {at: 12656, until: 12696, consumer: n, partition: orders-2, first: 0, end: 5}
- {at: 12707, until: 12747, consumer: n, partition: orders-3, first: 0, end: 5}
- {at: 12756, until: 12796, consumer: n, partition: orders-4, first: 0, end: 5}
- {at: 12806, until: 12848, consumer: n, partition: orders-5, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}, records: {processed: 30, duplicates: 30, duplicate_effects: 30, lost: 0, skipped: 0, pending: 0}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          5               5               0               M4ucaMtPTDWc9SBhHDYXiA /127.0.0.1      n'
  - 'billing         orders          1          5               5               0               M4ucaMtPTDWc9SBhHDYXiA /127.0.0.1      n'
  - 'billing         orders          2          5               5               0               M4ucaMtPTDWc9SBhHDYXiA /127.0.0.1      n'
  - 'billing         orders          3          5               5               0               M4ucaMtPTDWc9SBhHDYXiA /127.0.0.1      n'
  - 'billing         orders          4          5               5               0               M4ucaMtPTDWc9SBhHDYXiA /127.0.0.1      n'
  - 'billing         orders          5          5               5               0               M4ucaMtPTDWc9SBhHDYXiA /127.0.0.1      n'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               M4ucaMtPTDWc9SBhHDYXiA /127.0.0.1      n'
  - 'billing         orders          1          0               5               5               0               M4ucaMtPTDWc9SBhHDYXiA /127.0.0.1      n'
  - 'billing         orders          2          0               5               5               0               M4ucaMtPTDWc9SBhHDYXiA /127.0.0.1      n'
  - 'billing         orders          3          0               5               5               0               M4ucaMtPTDWc9SBhHDYXiA /127.0.0.1      n'
  - 'billing         orders          4          0               5               5               0               M4ucaMtPTDWc9SBhHDYXiA /127.0.0.1      n'
  - 'billing         orders          5          0               5               5               0               M4ucaMtPTDWc9SBhHDYXiA /127.0.0.1      n'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         M4ucaMtPTDWc9SBhHDYXiA /127.0.0.1      n               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         M4ucaMtPTDWc9SBhHDYXiA /127.0.0.1      n               6               3               orders:0,1,2,3,4,5   3               orders:0,1,2,3,4,5  '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:20590  (1)      uniform              Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:20590  (1)      uniform              Stable               3               3                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 33478
