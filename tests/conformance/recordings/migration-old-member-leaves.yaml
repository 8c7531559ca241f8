# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 42cd4a0c139be0e59ddb63a0a53420c013acab78cd5d9a6ff34517c85694187e
topic_ids: {orders: 4Q5_mrVeQ5GDGB2KLkV7Lg}
events:
- {at: 1, consumer: a, event: started}
- {at: 41, consumer: a, event: join}
- {at: 44, consumer: a, event: member-id-required, member: a-4c7a6485-f559-4a3b-a941-45ff4a568106}
- {at: 45, consumer: a, event: join}
- {at: 46, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1047, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 1049, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-4c7a6485-f559-4a3b-a941-45ff4a568106}
- {at: 1050, group: billing, event: state, state: Stable, generation: 1}
- {at: 1053, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 1061, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 1063, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 1063, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 1063, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 1063, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 1063, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 4000, consumer: n, event: started}
- {at: 4020, consumer: n, event: join, member: vcvpIeTQSxW0vFA09uoNfQ}
- {at: 4037, group: billing, event: converted, name: consumer}
- {at: 4038, group: billing, event: group-epoch, epoch: 2}
- {at: 4039, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {a-4c7a6485-f559-4a3b-a941-45ff4a568106: [orders-0, orders-1, orders-2], vcvpIeTQSxW0vFA09uoNfQ: [orders-3, orders-4, orders-5]}}
- {at: 4052, group: billing, event: reconciled, member: vcvpIeTQSxW0vFA09uoNfQ, epoch: 2, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 4223, consumer: n, event: assigned, partitions: []}
- {at: 4451, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 4459, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 4460, consumer: a, event: join}
- {at: 4460, group: billing, event: reconciled, member: a-4c7a6485-f559-4a3b-a941-45ff4a568106, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 4464, consumer: a, event: joined, generation: 2, assignor: range, role: follower, member: a-4c7a6485-f559-4a3b-a941-45ff4a568106}
- {at: 4468, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6231, group: billing, event: reconciled, member: vcvpIeTQSxW0vFA09uoNfQ, epoch: 2, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 6325, consumer: n, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 9113, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 9113, consumer: a, event: leave}
- {at: 9115, group: billing, event: group-epoch, epoch: 3}
- {at: 9180, consumer: a, event: stopped}
- {at: 10331, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {vcvpIeTQSxW0vFA09uoNfQ: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 10331, group: billing, event: reconciled, member: vcvpIeTQSxW0vFA09uoNfQ, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 10479, consumer: n, event: assigned, partitions: [orders-0, orders-1, orders-2]}
commits:
- {at: 4456, until: 4456, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 9112, until: 9112, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 10380, until: 10380, consumer: n, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 15546, until: 15546, consumer: n, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
processed:
- {at: 1086, until: 1127, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 1136, until: 1176, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 1187, until: 1227, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 1236, until: 1276, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 1286, until: 1326, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 1336, until: 1376, consumer: a, partition: orders-5, first: 0, end: 5}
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
  - 'billing         orders          0          5               5               0               vcvpIeTQSxW0vFA09uoNfQ /127.0.0.1      n'
  - 'billing         orders          1          5               5               0               vcvpIeTQSxW0vFA09uoNfQ /127.0.0.1      n'
  - 'billing         orders          2          5               5               0               vcvpIeTQSxW0vFA09uoNfQ /127.0.0.1      n'
  - 'billing         orders          3          5               5               0               vcvpIeTQSxW0vFA09uoNfQ /127.0.0.1      n'
  - 'billing         orders          4          5               5               0               vcvpIeTQSxW0vFA09uoNfQ /127.0.0.1      n'
  - 'billing         orders          5          5               5               0               vcvpIeTQSxW0vFA09uoNfQ /127.0.0.1      n'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               vcvpIeTQSxW0vFA09uoNfQ /127.0.0.1      n'
  - 'billing         orders          1          0               5               5               0               vcvpIeTQSxW0vFA09uoNfQ /127.0.0.1      n'
  - 'billing         orders          2          0               5               5               0               vcvpIeTQSxW0vFA09uoNfQ /127.0.0.1      n'
  - 'billing         orders          3          0               5               5               0               vcvpIeTQSxW0vFA09uoNfQ /127.0.0.1      n'
  - 'billing         orders          4          0               5               5               0               vcvpIeTQSxW0vFA09uoNfQ /127.0.0.1      n'
  - 'billing         orders          5          0               5               5               0               vcvpIeTQSxW0vFA09uoNfQ /127.0.0.1      n'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         vcvpIeTQSxW0vFA09uoNfQ /127.0.0.1      n               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         vcvpIeTQSxW0vFA09uoNfQ /127.0.0.1      n               6               3               orders:0,1,2,3,4,5   3               orders:0,1,2,3,4,5  '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:28485  (1)      uniform              Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:28485  (1)      uniform              Stable               3               3                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 28152
