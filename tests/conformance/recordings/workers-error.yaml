# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 32bcb9143b4a3ad3032c6c2f8aabf68ffe435205e42f1ca144a80cb1e766c3de
topic_ids: {orders: SgttwGZNT4KNlZ2bZsQDjg}
events:
- {at: 1, consumer: a, event: started}
- {at: 273, consumer: a, event: join}
- {at: 273, consumer: a, event: member-id-required, member: a-7f0e2e0e-2c87-4d13-9d6f-1a89f2f8536f}
- {at: 283, consumer: a, event: join}
- {at: 291, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3301, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3301, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-7f0e2e0e-2c87-4d13-9d6f-1a89f2f8536f}
- {at: 3313, group: billing, event: state, state: Stable, generation: 1}
- {at: 3341, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 3416, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 4479, consumer: a, event: exception, name: RuntimeException}
- {at: 6554, consumer: a, event: exception, name: RuntimeException}
- {at: 6571, consumer: a, event: revoked, partitions: [orders-0]}
- {at: 6571, consumer: a, event: leave}
- {at: 6574, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 6574, group: billing, event: state, state: Empty, generation: 2}
- {at: 7044, consumer: a, event: failed}
commits:
- {at: 6564, until: 6564, consumer: a, count: 1, offsets: {orders-0: 120}}
processed:
- {at: 3578, until: 3885, consumer: a, partition: orders-0, first: 0, end: 8}
- {at: 3982, until: 3982, consumer: a, partition: orders-0, first: 9, end: 10}
- {at: 3985, until: 3985, consumer: a, partition: orders-0, first: 8, end: 9}
- {at: 4088, until: 4088, consumer: a, partition: orders-0, first: 11, end: 12}
- {at: 4088, until: 4088, consumer: a, partition: orders-0, first: 10, end: 11}
- {at: 4179, until: 4479, consumer: a, partition: orders-0, first: 12, end: 19}
- {at: 4482, until: 4482, consumer: a, partition: orders-0, first: 19, end: 20}
- {at: 4578, until: 6484, consumer: a, partition: orders-0, first: 21, end: 61}
- {at: 6582, until: 6582, consumer: a, partition: orders-0, first: 62, end: 63}
log_start: {}
log_end: {orders-0: 120}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 120}, records: {processed: 61, duplicates: 0, duplicate_effects: 0, lost: 59, skipped: 0, pending: 0}, pace: 11}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID     HOST            CLIENT-ID'
  - 'billing         orders          0          120             120             0               -               -               -'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID     HOST            CLIENT-ID'
  - 'billing         orders          0          0               120             120             0               -               -               -'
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
  - 'billing         127.0.0.1:22411  (1)      -                    Empty                0'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:22411  (1)      -                    Empty                -               -                         0'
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
wall_ms: 34799
