# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 5d6ec3c0be10150f7b4a23d25a705010d850cd7660f64633cb7ae3c45fac611f
topic_ids: {orders: 7cZmWCoHSOqeSDgkC3Ok0A}
events:
- {at: 2, consumer: a, event: started}
- {at: 79, consumer: a, event: join, member: EEuLqeb8SMOADi6RoxaWpg}
- {at: 112, group: billing, event: group-epoch, epoch: 2}
- {at: 112, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {EEuLqeb8SMOADi6RoxaWpg: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 117, group: billing, event: reconciled, member: EEuLqeb8SMOADi6RoxaWpg, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 265, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 375, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 377, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 377, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 377, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 377, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 377, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 3000, consumer: o, event: started}
- {at: 3023, consumer: o, event: join}
- {at: 3027, consumer: o, event: member-id-required, member: L0vkKQtNSQqww2rJVllTVA}
- {at: 3028, consumer: o, event: join}
- {at: 3028, group: billing, event: group-epoch, epoch: 3}
- {at: 3029, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {EEuLqeb8SMOADi6RoxaWpg: [orders-0, orders-1, orders-2], L0vkKQtNSQqww2rJVllTVA: [orders-3, orders-4, orders-5]}}
- {at: 3029, group: billing, event: reconciled, member: L0vkKQtNSQqww2rJVllTVA, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 3033, consumer: o, event: joined, generation: 3, assignor: range, role: follower, member: L0vkKQtNSQqww2rJVllTVA}
- {at: 3037, consumer: o, event: assigned, partitions: []}
- {at: 4268, group: billing, event: reconciled, member: EEuLqeb8SMOADi6RoxaWpg, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3, orders-4, orders-5]}
- {at: 4431, consumer: a, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 4435, consumer: a, event: assigned, partitions: []}
- {at: 4447, group: billing, event: reconciled, member: EEuLqeb8SMOADi6RoxaWpg, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 4735, consumer: o, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 4736, consumer: o, event: revoked, partitions: []}
- {at: 4736, consumer: o, event: join}
- {at: 4738, group: billing, event: reconciled, member: L0vkKQtNSQqww2rJVllTVA, epoch: 3, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 4740, consumer: o, event: joined, generation: 3, assignor: range, role: follower, member: L0vkKQtNSQqww2rJVllTVA}
- {at: 4744, consumer: o, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 9013, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 9014, consumer: a, event: leave, epoch: -1}
- {at: 9025, group: billing, event: state, state: PreparingRebalance, generation: 3}
- {at: 9025, group: billing, event: converted, name: classic}
- {at: 9481, consumer: a, event: stopped}
- {at: 9851, consumer: o, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 9865, consumer: o, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 9867, consumer: o, event: join}
- {at: 9871, group: billing, event: state, state: CompletingRebalance, generation: 4}
- {at: 9873, consumer: o, event: joined, generation: 4, assignor: range, role: leader, member: L0vkKQtNSQqww2rJVllTVA}
- {at: 9876, group: billing, event: state, state: Stable, generation: 4}
- {at: 9878, consumer: o, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 14002, consumer: a, event: started}
- {at: 14038, consumer: a, event: join, member: 3s3uM5PET4q7TP5qH74sIg}
- {at: 14136, consumer: a, event: exception, name: GroupIdNotFoundException}
- {at: 14136, consumer: a, event: failed}
commits:
- {at: 4331, until: 4331, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 9013, until: 9013, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 9748, until: 9748, consumer: o, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 9865, until: 9865, consumer: o, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 14889, until: 14889, consumer: o, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 19890, until: 19890, consumer: o, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
processed:
- {at: 397, until: 437, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 446, until: 486, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 497, until: 536, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 546, until: 587, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 596, until: 636, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 646, until: 686, consumer: a, partition: orders-5, first: 0, end: 5}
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
  - 'billing         orders          0          5               5               0               L0vkKQtNSQqww2rJVllTVA /127.0.0.1      o'
  - 'billing         orders          1          5               5               0               L0vkKQtNSQqww2rJVllTVA /127.0.0.1      o'
  - 'billing         orders          2          5               5               0               L0vkKQtNSQqww2rJVllTVA /127.0.0.1      o'
  - 'billing         orders          3          5               5               0               L0vkKQtNSQqww2rJVllTVA /127.0.0.1      o'
  - 'billing         orders          4          5               5               0               L0vkKQtNSQqww2rJVllTVA /127.0.0.1      o'
  - 'billing         orders          5          5               5               0               L0vkKQtNSQqww2rJVllTVA /127.0.0.1      o'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               L0vkKQtNSQqww2rJVllTVA /127.0.0.1      o'
  - 'billing         orders          1          0               5               5               0               L0vkKQtNSQqww2rJVllTVA /127.0.0.1      o'
  - 'billing         orders          2          0               5               5               0               L0vkKQtNSQqww2rJVllTVA /127.0.0.1      o'
  - 'billing         orders          3          0               5               5               0               L0vkKQtNSQqww2rJVllTVA /127.0.0.1      o'
  - 'billing         orders          4          0               5               5               0               L0vkKQtNSQqww2rJVllTVA /127.0.0.1      o'
  - 'billing         orders          5          0               5               5               0               L0vkKQtNSQqww2rJVllTVA /127.0.0.1      o'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         L0vkKQtNSQqww2rJVllTVA /127.0.0.1      o               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         L0vkKQtNSQqww2rJVllTVA /127.0.0.1      o               6               -               orders:0,1,2,3,4,5   -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:23772  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:23772  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 33928
