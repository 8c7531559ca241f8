# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 600182efd551d2e0fdffe71c8c6abef5f6e4001d9e284d18397290a6dca65feb
events:
- {at: 0, consumer: a, event: started}
- {at: 80, consumer: a, event: join}
- {at: 100, consumer: a, event: member-id-required, member: a-607fa0d7-80b9-4c6b-8483-6175e10c915e}
- {at: 101, consumer: a, event: join}
- {at: 102, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1003, consumer: b, event: started}
- {at: 1110, consumer: b, event: join}
- {at: 1135, consumer: b, event: member-id-required, member: b-87784df7-fb4c-4a93-ae40-9088a510377c}
- {at: 1140, consumer: b, event: join}
- {at: 6102, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6105, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-87784df7-fb4c-4a93-ae40-9088a510377c}
- {at: 6106, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-607fa0d7-80b9-4c6b-8483-6175e10c915e}
- {at: 6109, group: billing, event: state, state: Stable, generation: 1}
- {at: 6116, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 6120, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 6126, consumer: b, event: exception, name: NoOffsetForPartitionException}
- {at: 6126, consumer: b, event: failed}
- {at: 12613, group: billing, event: expired, member: b-87784df7-fb4c-4a93-ae40-9088a510377c}
- {at: 12613, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 13116, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 13134, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 13134, group: billing, event: state, state: Stable, generation: 2}
- {at: 13135, consumer: a, event: revoked, partitions: [orders-0]}
- {at: 13135, consumer: a, event: join}
- {at: 13135, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-607fa0d7-80b9-4c6b-8483-6175e10c915e}
- {at: 13136, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 13138, consumer: a, event: exception, name: NoOffsetForPartitionException}
- {at: 13138, consumer: a, event: failed}
- {at: 19637, group: billing, event: expired, member: a-607fa0d7-80b9-4c6b-8483-6175e10c915e}
- {at: 19637, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 19637, group: billing, event: state, state: Empty, generation: 3}
commits:
- {at: 11122, until: 11122, consumer: a, count: 1, offsets: {orders-0: 20}}
- {at: 13135, until: 13135, consumer: a, count: 1, offsets: {orders-0: 20}}
processed:
- {at: 6157, until: 6297, consumer: a, partition: orders-0, first: 5, end: 20}
log_end: {orders-0: 20, orders-1: 20}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 20}, records: {processed: 20, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 20}, pace: 15}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID     HOST            CLIENT-ID'
  - 'billing         orders          0          20              20              0               -               -               -'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID     HOST            CLIENT-ID'
  - 'billing         orders          0          0               20              20              0               -               -               -'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID     HOST            CLIENT-ID       #PARTITIONS     '
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID     HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:27224  (1)      -                    Empty                0'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:27224  (1)      -                    Empty                -               -                         0'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 35605
