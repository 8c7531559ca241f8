# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 31bcc424a891d5f7d1d7c8e946f3843f4491b103c482240ac92e381dcc227e4a
topic_ids: {orders: DymKM2L6QiSe19fyRu6MoA}
events:
- {at: 0, consumer: a, event: started}
- {at: 57, consumer: a, event: join}
- {at: 71, consumer: a, event: member-id-required, member: a-c450df1f-4b0d-41c2-a753-95c2c55309eb}
- {at: 71, consumer: a, event: join}
- {at: 73, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3081, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3084, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-c450df1f-4b0d-41c2-a753-95c2c55309eb}
- {at: 3103, group: billing, event: state, state: Stable, generation: 1}
- {at: 3111, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 3124, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 5553, consumer: a, event: revoked, partitions: [orders-0]}
- {at: 5553, consumer: a, event: leave}
- {at: 5554, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 5554, group: billing, event: state, state: Empty, generation: 2}
- {at: 5615, consumer: a, event: stopped}
- {at: 16003, consumer: a, event: started}
- {at: 16196, consumer: a, event: join}
- {at: 16208, consumer: a, event: member-id-required, member: a-3dca2f48-551e-429e-9fcb-20ec46abc886}
- {at: 16215, consumer: a, event: join}
- {at: 16220, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 19217, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 19218, consumer: a, event: joined, generation: 3, assignor: range, role: leader, member: a-3dca2f48-551e-429e-9fcb-20ec46abc886}
- {at: 19225, group: billing, event: state, state: Stable, generation: 3}
- {at: 19228, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 19260, consumer: a, event: reset, partition: orders-0, offset: 30}
- {at: 21589, consumer: a, event: revoked, partitions: [orders-0]}
- {at: 21602, consumer: a, event: leave}
- {at: 21606, group: billing, event: state, state: PreparingRebalance, generation: 3}
- {at: 21606, group: billing, event: state, state: Empty, generation: 4}
- {at: 21655, consumer: a, event: stopped}
commits:
- {at: 5539, until: 5539, consumer: a, count: 1, offsets: {orders-0: 10}}
- {at: 21576, until: 21576, consumer: a, count: 1, offsets: {orders-0: 35}}
processed:
- {at: 4035, until: 4126, consumer: a, partition: orders-0, first: 0, end: 10}
- {at: 20026, until: 20066, consumer: a, partition: orders-0, first: 30, end: 35}
log_start: {orders-0: 30}
log_end: {orders-0: 35}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 35}, records: {processed: 15, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 20, pending: 0}, pace: 5}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID     HOST            CLIENT-ID'
  - 'billing         orders          0          35              35              0               -               -               -'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID     HOST            CLIENT-ID'
  - 'billing         orders          0          0               35              35              0               -               -               -'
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
  - 'billing         127.0.0.1:20770  (1)      -                    Empty                0'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:20770  (1)      -                    Empty                -               -                         0'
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
wall_ms: 36122
