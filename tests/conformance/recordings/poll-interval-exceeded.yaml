# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: b31e34eb070a4f0d78d996cce49df43ab695c36d937fab0cf049f107d450bb26
events:
- {at: 0, consumer: a, event: started}
- {at: 36, consumer: a, event: join}
- {at: 47, consumer: a, event: member-id-required, member: a-2ad1b135-ad66-4893-8655-e09ecea07320}
- {at: 48, consumer: a, event: join}
- {at: 48, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1035, consumer: b, event: join}
- {at: 1045, consumer: b, event: member-id-required, member: b-7760d068-13ca-4c22-ab82-21442f4f523a}
- {at: 1048, consumer: b, event: join}
- {at: 6051, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6054, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-7760d068-13ca-4c22-ab82-21442f4f523a}
- {at: 6056, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-2ad1b135-ad66-4893-8655-e09ecea07320}
- {at: 6059, group: billing, event: state, state: Stable, generation: 1}
- {at: 6064, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 6065, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 6091, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6094, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 16321, consumer: a, event: poll-timeout}
- {at: 16321, consumer: a, event: leave}
- {at: 16324, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 17084, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 17134, consumer: b, event: revoked, partitions: [orders-1]}
- {at: 17134, consumer: b, event: join}
- {at: 17134, consumer: b, event: joined, generation: 2, assignor: range, role: leader, member: b-7760d068-13ca-4c22-ab82-21442f4f523a}
- {at: 17134, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 17134, group: billing, event: state, state: Stable, generation: 2}
- {at: 17138, consumer: b, event: assigned, partitions: [orders-0, orders-1]}
- {at: 20579, consumer: a, event: exception, name: CommitFailedException}
- {at: 20579, consumer: a, event: lost, partitions: [orders-0]}
- {at: 20579, consumer: a, event: join}
- {at: 20584, consumer: a, event: member-id-required, member: a-faadedb5-0874-4ea1-85b5-52960a39adc5}
- {at: 20585, consumer: a, event: join}
- {at: 20589, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 21145, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 21145, consumer: b, event: revoked, partitions: [orders-0, orders-1]}
- {at: 21146, consumer: b, event: join}
- {at: 21147, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 21149, consumer: a, event: joined, generation: 3, assignor: range, role: follower, member: a-faadedb5-0874-4ea1-85b5-52960a39adc5}
- {at: 21151, consumer: b, event: joined, generation: 3, assignor: range, role: leader, member: b-7760d068-13ca-4c22-ab82-21442f4f523a}
- {at: 21153, group: billing, event: state, state: Stable, generation: 3}
- {at: 21156, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 21160, consumer: b, event: assigned, partitions: [orders-1]}
commits:
- {at: 6168, until: 6168, consumer: b, count: 1, offsets: {orders-1: 5}}
- {at: 6713, until: 6713, consumer: a, count: 1, offsets: {orders-0: 5}}
- {at: 18265, until: 18265, consumer: b, count: 1, offsets: {orders-0: 105, orders-1: 5}}
processed:
- {at: 6122, until: 6161, consumer: b, partition: orders-1, first: 0, end: 5}
- {at: 6228, until: 16250, consumer: a, partition: orders-0, first: 0, end: 69}
- {at: 16370, until: 20579, consumer: a, partition: orders-0, first: 69, end: 105}
- {at: 17270, until: 18261, consumer: b, partition: orders-0, first: 5, end: 105}
log_end: {orders-0: 105, orders-1: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 105, orders-1: 5}, records: {processed: 110, duplicates: 100, duplicate_effects: 100, lost: 0, skipped: 0, pending: 0}, pace: 8}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          1          5               5               0               b-7760d068-13ca-4c22-ab82-21442f4f523a /127.0.0.1      b'
  - 'billing         orders          0          105             105             0               a-faadedb5-0874-4ea1-85b5-52960a39adc5 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          1          0               5               5               0               b-7760d068-13ca-4c22-ab82-21442f4f523a /127.0.0.1      b'
  - 'billing         orders          0          0               105             105             0               a-faadedb5-0874-4ea1-85b5-52960a39adc5 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-7760d068-13ca-4c22-ab82-21442f4f523a /127.0.0.1      b               1               '
  - 'billing         a-faadedb5-0874-4ea1-85b5-52960a39adc5 /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-7760d068-13ca-4c22-ab82-21442f4f523a /127.0.0.1      b               1               -               orders:1             -               -                   '
  - 'billing         a-faadedb5-0874-4ea1-85b5-52960a39adc5 /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:28866  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:28866  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 45171
