# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 9a14e74c75811d14729c6fe145df146fbb63fbdef415b453812830a25026935e
events:
- {at: 0, consumer: a, event: started}
- {at: 145, consumer: a, event: join}
- {at: 176, consumer: a, event: member-id-required, member: a-0f08142c-ffce-4f55-b500-97f3198527a2}
- {at: 177, consumer: a, event: join}
- {at: 183, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3182, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3185, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-0f08142c-ffce-4f55-b500-97f3198527a2}
- {at: 3193, group: billing, event: state, state: Stable, generation: 1}
- {at: 3206, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 3253, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3263, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3263, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 3263, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 3263, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 3263, consumer: a, event: reset, partition: orders-5, offset: 0}
commits:
- {at: 8227, until: 8227, consumer: a, count: 1, offsets: {orders-0: 142, orders-1: 0, orders-2: 0, orders-3: 0, orders-4: 0, orders-5: 68}}
- {at: 13221, until: 13221, consumer: a, count: 1, offsets: {orders-0: 142, orders-1: 0, orders-2: 0, orders-3: 0, orders-4: 0, orders-5: 68}}
processed:
- {at: 3307, until: 7036, consumer: a, partition: orders-0, first: 0, end: 142}
- {at: 3935, until: 7058, consumer: a, partition: orders-5, first: 0, end: 68}
log_end: {orders-0: 142, orders-1: 0, orders-2: 0, orders-3: 0, orders-4: 0, orders-5: 68}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 142, orders-1: 0, orders-2: 0, orders-3: 0, orders-4: 0, orders-5: 68}, records: {processed: 210, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          142             142             0               a-0f08142c-ffce-4f55-b500-97f3198527a2 /127.0.0.1      a'
  - 'billing         orders          1          0               0               0               a-0f08142c-ffce-4f55-b500-97f3198527a2 /127.0.0.1      a'
  - 'billing         orders          2          0               0               0               a-0f08142c-ffce-4f55-b500-97f3198527a2 /127.0.0.1      a'
  - 'billing         orders          3          0               0               0               a-0f08142c-ffce-4f55-b500-97f3198527a2 /127.0.0.1      a'
  - 'billing         orders          4          0               0               0               a-0f08142c-ffce-4f55-b500-97f3198527a2 /127.0.0.1      a'
  - 'billing         orders          5          68              68              0               a-0f08142c-ffce-4f55-b500-97f3198527a2 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               142             142             0               a-0f08142c-ffce-4f55-b500-97f3198527a2 /127.0.0.1      a'
  - 'billing         orders          1          -               0               0               0               a-0f08142c-ffce-4f55-b500-97f3198527a2 /127.0.0.1      a'
  - 'billing         orders          2          -               0               0               0               a-0f08142c-ffce-4f55-b500-97f3198527a2 /127.0.0.1      a'
  - 'billing         orders          3          -               0               0               0               a-0f08142c-ffce-4f55-b500-97f3198527a2 /127.0.0.1      a'
  - 'billing         orders          4          -               0               0               0               a-0f08142c-ffce-4f55-b500-97f3198527a2 /127.0.0.1      a'
  - 'billing         orders          5          0               68              68              0               a-0f08142c-ffce-4f55-b500-97f3198527a2 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-0f08142c-ffce-4f55-b500-97f3198527a2 /127.0.0.1      a               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-0f08142c-ffce-4f55-b500-97f3198527a2 /127.0.0.1      a               6               -               orders:0,1,2,3,4,5   -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:24811  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:24811  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 25430
