# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 7741b0ce103b417d0a1ee991c2a0ce212db1f4c615d8e09be7c966799aad6076
events:
- {at: 0, consumer: a, event: started}
- {at: 66, consumer: a, event: join}
- {at: 72, consumer: a, event: member-id-required, member: a-d049783b-d505-4452-916b-dfe306634ce5}
- {at: 73, consumer: a, event: join}
- {at: 80, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1001, consumer: b, event: started}
- {at: 1036, consumer: b, event: join}
- {at: 1042, consumer: b, event: member-id-required, member: b-08f7a5d7-3308-4965-9c1a-dbfe6eca087b}
- {at: 1043, consumer: b, event: join}
- {at: 6078, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-08f7a5d7-3308-4965-9c1a-dbfe6eca087b}
- {at: 6081, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6083, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-d049783b-d505-4452-916b-dfe306634ce5}
- {at: 6083, group: billing, event: state, state: Stable, generation: 1}
- {at: 6087, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 6089, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 6099, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6102, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 16320, consumer: a, event: poll-timeout}
- {at: 16320, consumer: a, event: leave}
- {at: 16321, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 17096, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 17130, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 17130, group: billing, event: state, state: Stable, generation: 2}
- {at: 17130, consumer: b, event: revoked, partitions: [orders-1]}
- {at: 17131, consumer: b, event: join}
- {at: 17131, consumer: b, event: joined, generation: 2, assignor: range, role: leader, member: b-08f7a5d7-3308-4965-9c1a-dbfe6eca087b}
- {at: 17132, consumer: b, event: assigned, partitions: [orders-0, orders-1]}
- {at: 20570, consumer: a, event: exception, name: CommitFailedException}
- {at: 20576, consumer: a, event: lost, partitions: [orders-0]}
- {at: 20576, consumer: a, event: join}
- {at: 20580, consumer: a, event: member-id-required, member: a-6f084a9c-b324-4265-b160-ee9af91e1ec4}
- {at: 20580, consumer: a, event: join}
- {at: 20581, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 21138, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 21138, consumer: b, event: revoked, partitions: [orders-0, orders-1]}
- {at: 21139, consumer: b, event: join}
- {at: 21145, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 21146, consumer: a, event: joined, generation: 3, assignor: range, role: follower, member: a-6f084a9c-b324-4265-b160-ee9af91e1ec4}
- {at: 21146, consumer: b, event: joined, generation: 3, assignor: range, role: leader, member: b-08f7a5d7-3308-4965-9c1a-dbfe6eca087b}
- {at: 21147, group: billing, event: state, state: Stable, generation: 3}
- {at: 21151, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 21155, consumer: a, event: assigned, partitions: [orders-0]}
commits:
- {at: 6168, until: 6168, consumer: b, count: 1, offsets: {orders-1: 5}}
- {at: 6734, until: 6734, consumer: a, count: 1, offsets: {orders-0: 5}}
- {at: 18247, until: 18247, consumer: b, count: 1, offsets: {orders-0: 105, orders-1: 5}}
processed:
- {at: 6123, until: 6161, consumer: b, partition: orders-1, first: 0, end: 5}
- {at: 6245, until: 16248, consumer: a, partition: orders-0, first: 0, end: 69}
- {at: 16368, until: 20569, consumer: a, partition: orders-0, first: 69, end: 105}
- {at: 17246, until: 18237, consumer: b, partition: orders-0, first: 5, end: 105}
log_end: {orders-0: 105, orders-1: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 105, orders-1: 5}, records: {processed: 110, duplicates: 100, duplicate_effects: 100, lost: 0, skipped: 0, pending: 0}, pace: 8}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          105             105             0               a-6f084a9c-b324-4265-b160-ee9af91e1ec4 /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               b-08f7a5d7-3308-4965-9c1a-dbfe6eca087b /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               105             105             0               a-6f084a9c-b324-4265-b160-ee9af91e1ec4 /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               b-08f7a5d7-3308-4965-9c1a-dbfe6eca087b /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-6f084a9c-b324-4265-b160-ee9af91e1ec4 /127.0.0.1      a               1               '
  - 'billing         b-08f7a5d7-3308-4965-9c1a-dbfe6eca087b /127.0.0.1      b               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-6f084a9c-b324-4265-b160-ee9af91e1ec4 /127.0.0.1      a               1               -               orders:0             -               -                   '
  - 'billing         b-08f7a5d7-3308-4965-9c1a-dbfe6eca087b /127.0.0.1      b               1               -               orders:1             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:20939  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:20939  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 38131
