# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 89f310cc93664be3b3baa70dbeb45b10deba9681b8b5081345a1964b1df0a67c
topic_ids: {orders: V4Hqkhh1TlaT5KHklIBRtw}
events:
- {at: 1, consumer: a, event: started}
- {at: 196, consumer: a, event: join}
- {at: 202, consumer: a, event: member-id-required, member: a-0-5fba5e82-5b7a-42bf-bd1e-297fc30ed3de}
- {at: 204, consumer: a, event: join}
- {at: 206, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1180, consumer: b, event: join}
- {at: 1194, consumer: b, event: member-id-required, member: b-0-7ea0f6f6-4947-4e3b-87e4-c449577a3f05}
- {at: 1195, consumer: b, event: join}
- {at: 6206, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6207, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-0-5fba5e82-5b7a-42bf-bd1e-297fc30ed3de}
- {at: 6208, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-0-7ea0f6f6-4947-4e3b-87e4-c449577a3f05}
- {at: 6214, group: billing, event: state, state: Stable, generation: 1}
- {at: 6229, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6230, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 6233, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6233, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 9162, consumer: a, event: killed}
- {at: 14770, group: billing, event: expired, member: a-0-5fba5e82-5b7a-42bf-bd1e-297fc30ed3de}
- {at: 14770, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 15221, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 15235, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 15235, group: billing, event: state, state: Stable, generation: 2}
- {at: 15235, consumer: b, event: revoked, partitions: [orders-1]}
- {at: 15236, consumer: b, event: join}
- {at: 15236, consumer: b, event: joined, generation: 2, assignor: range, role: leader, member: b-0-7ea0f6f6-4947-4e3b-87e4-c449577a3f05}
- {at: 15304, consumer: b, event: reset, partition: orders-0, offset: 0}
- {at: 15304, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 15304, consumer: b, event: assigned, partitions: [orders-0, orders-1]}
commits:
- {at: 18114, until: 18114, consumer: b, count: 1, offsets: {orders-0: 14}}
processed:
- {at: 7261, until: 9061, consumer: a, partition: orders-0, first: 0, end: 10}
- {at: 15510, until: 18111, consumer: b, partition: orders-0, first: 0, end: 14}
log_start: {}
log_end: {orders-0: 14, orders-1: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 14}, records: {processed: 14, duplicates: 10, duplicate_effects: 10, lost: 0, skipped: 0, pending: 0}, pace: 4}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          14              14              0               b-0-7ea0f6f6-4947-4e3b-87e4-c449577a3f05 /127.0.0.1      b-0'
  - 'billing         orders          1          -               0               -               b-0-7ea0f6f6-4947-4e3b-87e4-c449577a3f05 /127.0.0.1      b-0'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          0               14              14              0               b-0-7ea0f6f6-4947-4e3b-87e4-c449577a3f05 /127.0.0.1      b-0'
  - 'billing         orders          1          -               -               0               -               b-0-7ea0f6f6-4947-4e3b-87e4-c449577a3f05 /127.0.0.1      b-0'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-0-7ea0f6f6-4947-4e3b-87e4-c449577a3f05 /127.0.0.1      b-0             2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-0-7ea0f6f6-4947-4e3b-87e4-c449577a3f05 /127.0.0.1      b-0             2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21936  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21936  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 32226
