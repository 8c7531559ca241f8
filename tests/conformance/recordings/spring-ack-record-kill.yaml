# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 7000136137eae3596788b35d1b93cf25b6757504d665eeafb46b74355243e513
topic_ids: {orders: BtnP8dw0TJiYehb8YeIIjw}
events:
- {at: 0, consumer: a, event: started}
- {at: 184, consumer: a, event: join}
- {at: 193, consumer: a, event: member-id-required, member: a-0-4e7e98f4-d91b-4c67-8899-b11d675ccb73}
- {at: 194, consumer: a, event: join}
- {at: 194, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1001, consumer: b, event: started}
- {at: 1173, consumer: b, event: join}
- {at: 1184, consumer: b, event: member-id-required, member: b-0-ff4f21c8-b27e-4492-8e35-ca820dcab9ce}
- {at: 1185, consumer: b, event: join}
- {at: 6198, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6199, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-0-ff4f21c8-b27e-4492-8e35-ca820dcab9ce}
- {at: 6201, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-0-4e7e98f4-d91b-4c67-8899-b11d675ccb73}
- {at: 6204, group: billing, event: state, state: Stable, generation: 1}
- {at: 6213, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6215, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 6217, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6217, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 9163, consumer: a, event: killed}
- {at: 15608, group: billing, event: expired, member: a-0-4e7e98f4-d91b-4c67-8899-b11d675ccb73}
- {at: 15608, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 16210, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 16226, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 16226, group: billing, event: state, state: Stable, generation: 2}
- {at: 16227, consumer: b, event: revoked, partitions: [orders-1]}
- {at: 16227, consumer: b, event: join}
- {at: 16227, consumer: b, event: joined, generation: 2, assignor: range, role: leader, member: b-0-ff4f21c8-b27e-4492-8e35-ca820dcab9ce}
- {at: 16289, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 16294, consumer: b, event: assigned, partitions: [orders-0, orders-1]}
commits:
- {at: 7265, until: 8082, consumer: a, count: 5, offsets: {orders-0: 5}}
- {at: 8287, until: 9109, consumer: a, count: 5, offsets: {orders-0: 10}}
- {at: 16503, until: 17115, consumer: b, count: 4, offsets: {orders-0: 14}}
processed:
- {at: 7261, until: 9106, consumer: a, partition: orders-0, first: 0, end: 10}
- {at: 16499, until: 17110, consumer: b, partition: orders-0, first: 10, end: 14}
log_start: {}
log_end: {orders-0: 14, orders-1: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 14}, records: {processed: 14, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 3}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          14              14              0               b-0-ff4f21c8-b27e-4492-8e35-ca820dcab9ce /127.0.0.1      b-0'
  - 'billing         orders          1          -               0               -               b-0-ff4f21c8-b27e-4492-8e35-ca820dcab9ce /127.0.0.1      b-0'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          0               14              14              0               b-0-ff4f21c8-b27e-4492-8e35-ca820dcab9ce /127.0.0.1      b-0'
  - 'billing         orders          1          -               -               0               -               b-0-ff4f21c8-b27e-4492-8e35-ca820dcab9ce /127.0.0.1      b-0'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-0-ff4f21c8-b27e-4492-8e35-ca820dcab9ce /127.0.0.1      b-0             2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-0-ff4f21c8-b27e-4492-8e35-ca820dcab9ce /127.0.0.1      b-0             2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:25413  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:25413  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 32002
