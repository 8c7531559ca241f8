# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 0788f490d76099be614cf77a4dc42c368267769b8fecd1135579ee06726c7e11
topic_ids: {orders: QfzXm5SuSaiiMzNNWSCX9w}
events:
- {at: 0, consumer: a, event: started}
- {at: 39, consumer: a, event: join, member: wOaZJpi0QFWfLX81NeQBVg}
- {at: 73, group: billing, event: group-epoch, epoch: 2}
- {at: 73, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {wOaZJpi0QFWfLX81NeQBVg: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 79, group: billing, event: reconciled, member: wOaZJpi0QFWfLX81NeQBVg, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 245, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 364, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 366, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 366, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 366, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 366, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 366, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 3001, consumer: b, event: started}
- {at: 3074, consumer: b, event: join, member: 0Pkk0UtIS0elNgyK2lAHGQ}
- {at: 3126, group: billing, event: group-epoch, epoch: 3}
- {at: 3126, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {0Pkk0UtIS0elNgyK2lAHGQ: [orders-3, orders-4, orders-5], wOaZJpi0QFWfLX81NeQBVg: [orders-0, orders-1, orders-2]}}
- {at: 3127, group: billing, event: reconciled, member: 0Pkk0UtIS0elNgyK2lAHGQ, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 3272, consumer: b, event: assigned, partitions: []}
- {at: 4255, group: billing, event: reconciled, member: wOaZJpi0QFWfLX81NeQBVg, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3, orders-4, orders-5]}
- {at: 4363, consumer: a, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 4477, consumer: a, event: assigned, partitions: []}
- {at: 4516, group: billing, event: reconciled, member: wOaZJpi0QFWfLX81NeQBVg, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 5291, group: billing, event: reconciled, member: 0Pkk0UtIS0elNgyK2lAHGQ, epoch: 3, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 5498, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 11764, consumer: a, event: killed}
- {at: 16494, group: billing, event: expired, member: wOaZJpi0QFWfLX81NeQBVg}
- {at: 16496, group: billing, event: group-epoch, epoch: 4}
- {at: 17514, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {0Pkk0UtIS0elNgyK2lAHGQ: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 17515, group: billing, event: reconciled, member: 0Pkk0UtIS0elNgyK2lAHGQ, epoch: 4, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 17642, consumer: b, event: assigned, partitions: [orders-0, orders-1, orders-2]}
commits:
- {at: 4296, until: 4296, consumer: a, count: 1, offsets: {orders-0: 21, orders-1: 21, orders-2: 21, orders-3: 21, orders-4: 21, orders-5: 21}}
- {at: 9577, until: 9577, consumer: a, count: 1, offsets: {orders-0: 48, orders-1: 48, orders-2: 48}}
- {at: 10525, until: 10525, consumer: b, count: 1, offsets: {orders-3: 52, orders-4: 52, orders-5: 52}}
- {at: 15528, until: 15528, consumer: b, count: 1, offsets: {orders-3: 77, orders-4: 77, orders-5: 77}}
- {at: 17548, until: 17548, consumer: b, count: 1, offsets: {orders-3: 85, orders-4: 85, orders-5: 85}}
- {at: 22704, until: 22704, consumer: b, count: 1, offsets: {orders-0: 85, orders-1: 85, orders-2: 85, orders-3: 85, orders-4: 85, orders-5: 85}}
processed:
- {at: 387, until: 4346, consumer: a, partition: orders-0, first: 0, end: 22}
- {at: 413, until: 4353, consumer: a, partition: orders-1, first: 0, end: 22}
- {at: 435, until: 4363, consumer: a, partition: orders-2, first: 0, end: 22}
- {at: 453, until: 4256, consumer: a, partition: orders-3, first: 0, end: 21}
- {at: 463, until: 4267, consumer: a, partition: orders-4, first: 0, end: 21}
- {at: 472, until: 4280, consumer: a, partition: orders-5, first: 0, end: 21}
- {at: 4594, until: 11724, consumer: a, partition: orders-0, first: 22, end: 59}
- {at: 4620, until: 11734, consumer: a, partition: orders-1, first: 22, end: 59}
- {at: 4620, until: 11745, consumer: a, partition: orders-2, first: 22, end: 59}
- {at: 5983, until: 17029, consumer: b, partition: orders-3, first: 21, end: 85}
- {at: 6058, until: 17040, consumer: b, partition: orders-4, first: 21, end: 85}
- {at: 6144, until: 17052, consumer: b, partition: orders-5, first: 21, end: 85}
- {at: 18589, until: 18948, consumer: b, partition: orders-0, first: 48, end: 85}
- {at: 18957, until: 19318, consumer: b, partition: orders-1, first: 48, end: 85}
- {at: 19328, until: 19688, consumer: b, partition: orders-2, first: 48, end: 85}
log_start: {}
log_end: {orders-0: 85, orders-1: 85, orders-2: 85, orders-3: 85, orders-4: 85, orders-5: 85}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 85, orders-1: 85, orders-2: 85, orders-3: 85, orders-4: 85, orders-5: 85}, records: {processed: 510, duplicates: 33, duplicate_effects: 33, lost: 0, skipped: 0, pending: 0}, pace: 27}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          85              85              0               0Pkk0UtIS0elNgyK2lAHGQ /127.0.0.1      b'
  - 'billing         orders          1          85              85              0               0Pkk0UtIS0elNgyK2lAHGQ /127.0.0.1      b'
  - 'billing         orders          2          85              85              0               0Pkk0UtIS0elNgyK2lAHGQ /127.0.0.1      b'
  - 'billing         orders          3          85              85              0               0Pkk0UtIS0elNgyK2lAHGQ /127.0.0.1      b'
  - 'billing         orders          4          85              85              0               0Pkk0UtIS0elNgyK2lAHGQ /127.0.0.1      b'
  - 'billing         orders          5          85              85              0               0Pkk0UtIS0elNgyK2lAHGQ /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               85              85              0               0Pkk0UtIS0elNgyK2lAHGQ /127.0.0.1      b'
  - 'billing         orders          1          0               85              85              0               0Pkk0UtIS0elNgyK2lAHGQ /127.0.0.1      b'
  - 'billing         orders          2          0               85              85              0               0Pkk0UtIS0elNgyK2lAHGQ /127.0.0.1      b'
  - 'billing         orders          3          0               85              85              0               0Pkk0UtIS0elNgyK2lAHGQ /127.0.0.1      b'
  - 'billing         orders          4          0               85              85              0               0Pkk0UtIS0elNgyK2lAHGQ /127.0.0.1      b'
  - 'billing         orders          5          0               85              85              0               0Pkk0UtIS0elNgyK2lAHGQ /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         0Pkk0UtIS0elNgyK2lAHGQ /127.0.0.1      b               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         0Pkk0UtIS0elNgyK2lAHGQ /127.0.0.1      b               6               4               orders:0,1,2,3,4,5   4               orders:0,1,2,3,4,5  '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:27305  (1)      uniform              Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:27305  (1)      uniform              Stable               4               4                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 33947
