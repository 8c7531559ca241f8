# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 2e44d7e2f50a7df789059c969623f015e03c688d2826ac7b1b346d665b7e4b20
topic_ids: {orders: bRikd3rRRkaksdRLVl7K4A}
events:
- {at: 1, consumer: a, event: started}
- {at: 30, consumer: a, event: join, member: iyTDmGMkRZCFpYFiMIf6ow}
- {at: 48, group: billing, event: group-epoch, epoch: 2}
- {at: 48, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {iyTDmGMkRZCFpYFiMIf6ow: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 52, group: billing, event: reconciled, member: iyTDmGMkRZCFpYFiMIf6ow, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 225, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 333, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 333, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 334, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 334, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 334, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 334, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 3001, consumer: o, event: started}
- {at: 3027, consumer: o, event: join}
- {at: 3032, consumer: o, event: member-id-required, member: vxZcobqfQniVI17PfthmjA}
- {at: 3032, consumer: o, event: join}
- {at: 3033, group: billing, event: group-epoch, epoch: 3}
- {at: 3034, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {iyTDmGMkRZCFpYFiMIf6ow: [orders-0, orders-1, orders-2], vxZcobqfQniVI17PfthmjA: [orders-3, orders-4, orders-5]}}
- {at: 3034, group: billing, event: reconciled, member: vxZcobqfQniVI17PfthmjA, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 3038, consumer: o, event: joined, generation: 3, assignor: range, role: follower, member: vxZcobqfQniVI17PfthmjA}
- {at: 3043, consumer: o, event: assigned, partitions: []}
- {at: 4226, group: billing, event: reconciled, member: iyTDmGMkRZCFpYFiMIf6ow, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3, orders-4, orders-5]}
- {at: 4374, consumer: a, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 4475, consumer: a, event: assigned, partitions: []}
- {at: 4478, group: billing, event: reconciled, member: iyTDmGMkRZCFpYFiMIf6ow, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 4744, consumer: o, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 4745, consumer: o, event: revoked, partitions: []}
- {at: 4745, consumer: o, event: join}
- {at: 4748, group: billing, event: reconciled, member: vxZcobqfQniVI17PfthmjA, epoch: 3, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 4754, consumer: o, event: joined, generation: 3, assignor: range, role: follower, member: vxZcobqfQniVI17PfthmjA}
- {at: 4758, consumer: o, event: assigned, partitions: [orders-3, orders-4, orders-5]}
commits:
- {at: 4277, until: 4277, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 9498, until: 9498, consumer: a, count: 1, offsets: {orders-0: 7, orders-1: 7, orders-2: 7}}
- {at: 9770, until: 9770, consumer: o, count: 1, offsets: {orders-3: 7, orders-4: 7, orders-5: 7}}
- {at: 14558, until: 14558, consumer: a, count: 1, offsets: {orders-0: 7, orders-1: 7, orders-2: 7}}
- {at: 14767, until: 14767, consumer: o, count: 1, offsets: {orders-3: 7, orders-4: 7, orders-5: 7}}
processed:
- {at: 357, until: 396, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 406, until: 447, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 456, until: 497, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 506, until: 546, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 557, until: 597, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 606, until: 646, consumer: a, partition: orders-5, first: 0, end: 5}
- {at: 9037, until: 9048, consumer: a, partition: orders-0, first: 5, end: 7}
- {at: 9043, until: 9053, consumer: o, partition: orders-3, first: 5, end: 7}
- {at: 9060, until: 9069, consumer: a, partition: orders-1, first: 5, end: 7}
- {at: 9064, until: 9072, consumer: o, partition: orders-4, first: 5, end: 7}
- {at: 9082, until: 9095, consumer: o, partition: orders-5, first: 5, end: 7}
- {at: 9085, until: 9089, consumer: a, partition: orders-2, first: 5, end: 7}
log_start: {}
log_end: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 7, orders-4: 7, orders-5: 7}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 7, orders-4: 7, orders-5: 7}, records: {processed: 42, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 12}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          3          7               7               0               vxZcobqfQniVI17PfthmjA /127.0.0.1      o'
  - 'billing         orders          4          7               7               0               vxZcobqfQniVI17PfthmjA /127.0.0.1      o'
  - 'billing         orders          5          7               7               0               vxZcobqfQniVI17PfthmjA /127.0.0.1      o'
  - 'billing         orders          0          7               7               0               iyTDmGMkRZCFpYFiMIf6ow /127.0.0.1      a'
  - 'billing         orders          1          7               7               0               iyTDmGMkRZCFpYFiMIf6ow /127.0.0.1      a'
  - 'billing         orders          2          7               7               0               iyTDmGMkRZCFpYFiMIf6ow /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          3          0               7               7               0               vxZcobqfQniVI17PfthmjA /127.0.0.1      o'
  - 'billing         orders          4          0               7               7               0               vxZcobqfQniVI17PfthmjA /127.0.0.1      o'
  - 'billing         orders          5          0               7               7               0               vxZcobqfQniVI17PfthmjA /127.0.0.1      o'
  - 'billing         orders          0          0               7               7               0               iyTDmGMkRZCFpYFiMIf6ow /127.0.0.1      a'
  - 'billing         orders          1          0               7               7               0               iyTDmGMkRZCFpYFiMIf6ow /127.0.0.1      a'
  - 'billing         orders          2          0               7               7               0               iyTDmGMkRZCFpYFiMIf6ow /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         vxZcobqfQniVI17PfthmjA /127.0.0.1      o               3               '
  - 'billing         iyTDmGMkRZCFpYFiMIf6ow /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT    UPGRADED'
  - 'billing         vxZcobqfQniVI17PfthmjA /127.0.0.1      o               3               3               orders:3,4,5         3               orders:3,4,5         false'
  - 'billing         iyTDmGMkRZCFpYFiMIf6ow /127.0.0.1      a               3               3               orders:0,1,2         3               orders:0,1,2         true'
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:20044  (1)      uniform              Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:20044  (1)      uniform              Stable               3               3                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 25789
