# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: b5ea55e9a3947ef2a02c60841ffea37c1155ea176adf5aa066c681e4ed4a935a
topic_ids: {orders: Mrf41B1TRtOxwuQWwHAhiQ}
events:
- {at: 1, consumer: a, event: started}
- {at: 166, consumer: a, event: join}
- {at: 176, consumer: a, event: member-id-required, member: a-0-bc721ff4-577d-4fb3-bd87-dead9c8c02cb}
- {at: 176, consumer: a, event: join}
- {at: 177, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1169, consumer: b, event: join}
- {at: 1183, consumer: b, event: member-id-required, member: b-0-4ac66cd2-5864-46f6-93b3-dcf5e0102c4c}
- {at: 1183, consumer: b, event: join}
- {at: 6181, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6184, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-0-bc721ff4-577d-4fb3-bd87-dead9c8c02cb}
- {at: 6185, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-0-4ac66cd2-5864-46f6-93b3-dcf5e0102c4c}
- {at: 6186, group: billing, event: state, state: Stable, generation: 1}
- {at: 6200, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6201, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 6203, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6203, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 10265, consumer: a, event: revoked, partitions: [orders-0]}
- {at: 10265, consumer: a, event: leave}
- {at: 10266, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 10275, consumer: a, event: stopped}
- {at: 11190, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 11208, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 11208, group: billing, event: state, state: Stable, generation: 2}
- {at: 11208, consumer: b, event: revoked, partitions: [orders-1]}
- {at: 11209, consumer: b, event: join}
- {at: 11209, consumer: b, event: joined, generation: 2, assignor: range, role: leader, member: b-0-4ac66cd2-5864-46f6-93b3-dcf5e0102c4c}
- {at: 11245, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 11252, consumer: b, event: assigned, partitions: [orders-0, orders-1]}
commits:
- {at: 10264, until: 10264, consumer: a, count: 1, offsets: {orders-0: 16}}
processed:
- {at: 7260, until: 10261, consumer: a, partition: orders-0, first: 0, end: 16}
log_start: {}
log_end: {orders-0: 16, orders-1: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 16}, records: {processed: 16, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 4}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          16              16              0               b-0-4ac66cd2-5864-46f6-93b3-dcf5e0102c4c /127.0.0.1      b-0'
  - 'billing         orders          1          -               0               -               b-0-4ac66cd2-5864-46f6-93b3-dcf5e0102c4c /127.0.0.1      b-0'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          0               16              16              0               b-0-4ac66cd2-5864-46f6-93b3-dcf5e0102c4c /127.0.0.1      b-0'
  - 'billing         orders          1          -               -               0               -               b-0-4ac66cd2-5864-46f6-93b3-dcf5e0102c4c /127.0.0.1      b-0'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-0-4ac66cd2-5864-46f6-93b3-dcf5e0102c4c /127.0.0.1      b-0             2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-0-4ac66cd2-5864-46f6-93b3-dcf5e0102c4c /127.0.0.1      b-0             2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:24408  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:24408  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 28109
