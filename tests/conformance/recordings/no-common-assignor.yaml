# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 1ffddc7ba7aa23396ef022302ef2f686174f7033eeed3f6b2f446d239c010542
events:
- {at: 0, consumer: a, event: started}
- {at: 50, consumer: a, event: join}
- {at: 60, consumer: a, event: member-id-required, member: a-3c45602e-6daa-413e-a77a-36ea81198616}
- {at: 61, consumer: a, event: join}
- {at: 64, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3066, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3067, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-3c45602e-6daa-413e-a77a-36ea81198616}
- {at: 3073, group: billing, event: state, state: Stable, generation: 1}
- {at: 3079, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 3093, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3095, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3095, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 3095, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 3095, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 3096, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 5551, consumer: b, event: started}
- {at: 5601, consumer: b, event: join}
- {at: 5614, consumer: b, event: exception, name: InconsistentGroupProtocolException}
- {at: 5615, consumer: b, event: failed}
commits:
- {at: 8082, until: 8082, consumer: a, count: 1, offsets: {orders-0: 20, orders-1: 20, orders-2: 20, orders-3: 20, orders-4: 20, orders-5: 20}}
- {at: 13085, until: 13085, consumer: a, count: 1, offsets: {orders-0: 20, orders-1: 20, orders-2: 20, orders-3: 20, orders-4: 20, orders-5: 20}}
processed:
- {at: 3125, until: 5828, consumer: a, partition: orders-0, first: 0, end: 20}
- {at: 3225, until: 5839, consumer: a, partition: orders-1, first: 0, end: 20}
- {at: 3325, until: 5925, consumer: a, partition: orders-2, first: 0, end: 20}
- {at: 3426, until: 5936, consumer: a, partition: orders-3, first: 0, end: 20}
- {at: 3525, until: 6026, consumer: a, partition: orders-4, first: 0, end: 20}
- {at: 3625, until: 6036, consumer: a, partition: orders-5, first: 0, end: 20}
log_end: {orders-0: 20, orders-1: 20, orders-2: 20, orders-3: 20, orders-4: 20, orders-5: 20}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 20, orders-1: 20, orders-2: 20, orders-3: 20, orders-4: 20, orders-5: 20}, records: {processed: 120, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          20              20              0               a-3c45602e-6daa-413e-a77a-36ea81198616 /127.0.0.1      a'
  - 'billing         orders          1          20              20              0               a-3c45602e-6daa-413e-a77a-36ea81198616 /127.0.0.1      a'
  - 'billing         orders          2          20              20              0               a-3c45602e-6daa-413e-a77a-36ea81198616 /127.0.0.1      a'
  - 'billing         orders          3          20              20              0               a-3c45602e-6daa-413e-a77a-36ea81198616 /127.0.0.1      a'
  - 'billing         orders          4          20              20              0               a-3c45602e-6daa-413e-a77a-36ea81198616 /127.0.0.1      a'
  - 'billing         orders          5          20              20              0               a-3c45602e-6daa-413e-a77a-36ea81198616 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               20              20              0               a-3c45602e-6daa-413e-a77a-36ea81198616 /127.0.0.1      a'
  - 'billing         orders          1          0               20              20              0               a-3c45602e-6daa-413e-a77a-36ea81198616 /127.0.0.1      a'
  - 'billing         orders          2          0               20              20              0               a-3c45602e-6daa-413e-a77a-36ea81198616 /127.0.0.1      a'
  - 'billing         orders          3          0               20              20              0               a-3c45602e-6daa-413e-a77a-36ea81198616 /127.0.0.1      a'
  - 'billing         orders          4          0               20              20              0               a-3c45602e-6daa-413e-a77a-36ea81198616 /127.0.0.1      a'
  - 'billing         orders          5          0               20              20              0               a-3c45602e-6daa-413e-a77a-36ea81198616 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-3c45602e-6daa-413e-a77a-36ea81198616 /127.0.0.1      a               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-3c45602e-6daa-413e-a77a-36ea81198616 /127.0.0.1      a               6               -               orders:0,1,2,3,4,5   -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:22347  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:22347  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 24282
