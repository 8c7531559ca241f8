# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 107fee7451cab5578bfe75e14962128c17226292fc9b971aacb6c928fa0f9b38
topic_ids: {orders: 3MmJv90OTHu9FBLep3h7bQ}
events:
- {at: 0, consumer: a, event: started}
- {at: 119, consumer: a, event: join}
- {at: 123, consumer: a, event: member-id-required, member: a-0-f020c691-7aa1-4061-b52b-d59e051f1b10}
- {at: 124, consumer: a, event: join}
- {at: 126, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1002, consumer: b, event: started}
- {at: 1350, consumer: b, event: join}
- {at: 1358, consumer: b, event: member-id-required, member: b-0-897403dd-5d74-4814-b080-b08e2bd1df22}
- {at: 1358, consumer: b, event: join}
- {at: 6126, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6127, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-0-f020c691-7aa1-4061-b52b-d59e051f1b10}
- {at: 6131, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-0-897403dd-5d74-4814-b080-b08e2bd1df22}
- {at: 6133, group: billing, event: state, state: Stable, generation: 1}
- {at: 6152, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6156, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6156, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 6157, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 8553, consumer: a, event: revoked, partitions: [orders-0]}
- {at: 8553, consumer: a, event: leave}
- {at: 8554, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 8586, consumer: a, event: stopped}
- {at: 9134, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 9150, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 9151, consumer: b, event: revoked, partitions: [orders-1]}
- {at: 9151, consumer: b, event: join}
- {at: 9151, consumer: b, event: joined, generation: 2, assignor: range, role: leader, member: b-0-897403dd-5d74-4814-b080-b08e2bd1df22}
- {at: 9152, group: billing, event: state, state: Stable, generation: 2}
- {at: 9206, consumer: b, event: reset, partition: orders-0, offset: 0}
- {at: 9207, consumer: b, event: assigned, partitions: [orders-0, orders-1]}
commits:
- {at: 9150, until: 9150, consumer: b, count: 1, offsets: {orders-1: 0}}
- {at: 14159, until: 14159, consumer: b, count: 1, offsets: {orders-0: 10, orders-1: 0}}
processed:
- {at: 7116, until: 7567, consumer: a, partition: orders-0, first: 0, end: 10}
- {at: 9260, until: 9711, consumer: b, partition: orders-0, first: 0, end: 10}
log_start: {}
log_end: {orders-0: 10, orders-1: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 10, orders-1: 0}, records: {processed: 10, duplicates: 10, duplicate_effects: 10, lost: 0, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          10              10              0               b-0-897403dd-5d74-4814-b080-b08e2bd1df22 /127.0.0.1      b-0'
  - 'billing         orders          1          0               0               0               b-0-897403dd-5d74-4814-b080-b08e2bd1df22 /127.0.0.1      b-0'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          0               10              10              0               b-0-897403dd-5d74-4814-b080-b08e2bd1df22 /127.0.0.1      b-0'
  - 'billing         orders          1          -               0               0               0               b-0-897403dd-5d74-4814-b080-b08e2bd1df22 /127.0.0.1      b-0'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-0-897403dd-5d74-4814-b080-b08e2bd1df22 /127.0.0.1      b-0             2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-0-897403dd-5d74-4814-b080-b08e2bd1df22 /127.0.0.1      b-0             2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:26495  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:26495  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 27035
