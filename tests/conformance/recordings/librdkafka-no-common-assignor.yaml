# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: cc1c9e87e5ae739fe148ff62aa1cfd9b3b98f476f9451bbd143de05c2933e846
librdkafka: 2.16.0
topic_ids: {orders: VTM98eoGSnGq0QZREibE7w}
events:
- {at: 3, consumer: a, event: started}
- {at: 76, consumer: a, event: join}
- {at: 84, consumer: a, event: member-id-required, member: a-03d616c4-ede3-42f9-ac5c-65dc1c6f4ded}
- {at: 85, consumer: a, event: join}
- {at: 94, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3096, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3098, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: leader, member: a-03d616c4-ede3-42f9-ac5c-65dc1c6f4ded}
- {at: 3102, group: billing, event: state, state: Stable, generation: 1}
- {at: 3105, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 3215, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3217, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 5401, consumer: b, event: started}
- {at: 5468, consumer: b, event: join}
- {at: 5469, consumer: b, event: join}
- {at: 5469, consumer: b, event: exception, name: InconsistentGroupProtocolException}
- {at: 5469, consumer: b, event: failed}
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
  - 'billing         orders          0          -               0               -               a-03d616c4-ede3-42f9-ac5c-65dc1c6f4ded /127.0.0.1      a'
  - 'billing         orders          1          -               0               -               a-03d616c4-ede3-42f9-ac5c-65dc1c6f4ded /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          -               -               0               -               a-03d616c4-ede3-42f9-ac5c-65dc1c6f4ded /127.0.0.1      a'
  - 'billing         orders          1          -               -               0               -               a-03d616c4-ede3-42f9-ac5c-65dc1c6f4ded /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-03d616c4-ede3-42f9-ac5c-65dc1c6f4ded /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-03d616c4-ede3-42f9-ac5c-65dc1c6f4ded /127.0.0.1      a               2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21683  (1)      cooperative-sticky   Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21683  (1)      cooperative-sticky   Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 14974
