# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 4a56b744f31f568cb0f396e1549ceda40c487ac9be11fc3d30c24940a9e4b3e8
topic_ids: {orders: atIpJEWGQaG41zcmHjELdg}
events:
- {at: 1, consumer: a, event: started}
- {at: 35, consumer: a, event: join}
- {at: 43, consumer: a, event: member-id-required, member: a-a172ca5f-7483-4767-adaa-dd693811a6e8}
- {at: 43, consumer: a, event: join}
- {at: 44, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 501, consumer: b, event: started}
- {at: 523, consumer: b, event: join}
- {at: 530, consumer: b, event: member-id-required, member: b-91d99372-315f-4820-bb19-1f35dc53273a}
- {at: 531, consumer: b, event: join}
- {at: 6046, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6049, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-a172ca5f-7483-4767-adaa-dd693811a6e8}
- {at: 6050, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-91d99372-315f-4820-bb19-1f35dc53273a}
- {at: 6052, group: billing, event: state, state: Stable, generation: 1}
- {at: 6055, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 6056, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 6069, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6071, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 13559, group: billing, event: expired, member: b-91d99372-315f-4820-bb19-1f35dc53273a}
- {at: 13559, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 14060, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 14071, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 14071, group: billing, event: state, state: Stable, generation: 2}
- {at: 14072, consumer: a, event: revoked, partitions: [orders-0]}
- {at: 14072, consumer: a, event: join}
- {at: 14072, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-a172ca5f-7483-4767-adaa-dd693811a6e8}
- {at: 14073, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 14131, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 14131, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 17543, consumer: b, event: heartbeat-error, error: UNKNOWN_MEMBER_ID}
- {at: 17544, consumer: b, event: lost, partitions: [orders-1]}
- {at: 17544, consumer: b, event: join}
- {at: 17547, consumer: b, event: member-id-required, member: b-706dacde-2d1c-47c2-abfa-8747a8bf8ec1}
- {at: 17549, consumer: b, event: join}
- {at: 17550, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 18068, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 18068, consumer: a, event: revoked, partitions: [orders-0, orders-1]}
- {at: 18068, consumer: a, event: join}
- {at: 18071, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 18072, consumer: a, event: joined, generation: 3, assignor: range, role: leader, member: a-a172ca5f-7483-4767-adaa-dd693811a6e8}
- {at: 18073, consumer: b, event: joined, generation: 3, assignor: range, role: follower, member: b-706dacde-2d1c-47c2-abfa-8747a8bf8ec1}
- {at: 18075, group: billing, event: state, state: Stable, generation: 3}
- {at: 18078, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 18079, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 18084, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 18170, consumer: a, event: reset, partition: orders-0, offset: 0}
commits: []
processed: []
log_start: {}
log_end: {orders-0: 0, orders-1: 0}
groups:
- {group: billing, coordinator: 1, committed: {}, records: {processed: 0, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 0}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          -               0               -               a-a172ca5f-7483-4767-adaa-dd693811a6e8 /127.0.0.1      a'
  - 'billing         orders          1          -               0               -               b-706dacde-2d1c-47c2-abfa-8747a8bf8ec1 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          -               -               0               -               a-a172ca5f-7483-4767-adaa-dd693811a6e8 /127.0.0.1      a'
  - 'billing         orders          1          -               -               0               -               b-706dacde-2d1c-47c2-abfa-8747a8bf8ec1 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-a172ca5f-7483-4767-adaa-dd693811a6e8 /127.0.0.1      a               1               '
  - 'billing         b-706dacde-2d1c-47c2-abfa-8747a8bf8ec1 /127.0.0.1      b               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-a172ca5f-7483-4767-adaa-dd693811a6e8 /127.0.0.1      a               1               -               orders:0             -               -                   '
  - 'billing         b-706dacde-2d1c-47c2-abfa-8747a8bf8ec1 /127.0.0.1      b               1               -               orders:1             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:24711  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:24711  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 35044
