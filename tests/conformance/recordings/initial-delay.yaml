# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 858c6ac2a4771d6c5b54b5da3cc31460ba30bb1a6d1a75823bf80cc92e444073
events:
- {at: 0, consumer: a, event: started}
- {at: 68, consumer: a, event: join}
- {at: 77, consumer: a, event: member-id-required, member: a-2cc17269-7cae-4067-895f-d43f30603c86}
- {at: 78, consumer: a, event: join}
- {at: 82, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1058, consumer: b, event: join}
- {at: 1064, consumer: b, event: member-id-required, member: b-167aaadc-c31b-456d-b77a-01681f558592}
- {at: 1067, consumer: b, event: join}
- {at: 6086, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6089, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-2cc17269-7cae-4067-895f-d43f30603c86}
- {at: 6092, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-167aaadc-c31b-456d-b77a-01681f558592}
- {at: 6096, group: billing, event: state, state: Stable, generation: 1}
- {at: 6100, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6101, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6119, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6121, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6121, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6145, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6145, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6145, consumer: b, event: reset, partition: orders-5, offset: 0}
commits:
- {at: 11104, until: 11104, consumer: b, count: 1, offsets: {orders-3: 27, orders-4: 26, orders-5: 26}}
- {at: 11105, until: 11105, consumer: a, count: 1, offsets: {orders-0: 27, orders-1: 27, orders-2: 27}}
processed:
- {at: 6156, until: 7923, consumer: a, partition: orders-0, first: 0, end: 27}
- {at: 6168, until: 8034, consumer: b, partition: orders-3, first: 0, end: 27}
- {at: 6361, until: 7933, consumer: a, partition: orders-1, first: 0, end: 27}
- {at: 6367, until: 7824, consumer: b, partition: orders-4, first: 0, end: 26}
- {at: 6567, until: 7834, consumer: b, partition: orders-5, first: 0, end: 26}
- {at: 6571, until: 8040, consumer: a, partition: orders-2, first: 0, end: 27}
log_end: {orders-0: 27, orders-1: 27, orders-2: 27, orders-3: 27, orders-4: 26, orders-5: 26}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 27, orders-1: 27, orders-2: 27, orders-3: 27, orders-4: 26, orders-5: 26}, records: {processed: 160, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          27              27              0               b-167aaadc-c31b-456d-b77a-01681f558592 /127.0.0.1      b'
  - 'billing         orders          4          26              26              0               b-167aaadc-c31b-456d-b77a-01681f558592 /127.0.0.1      b'
  - 'billing         orders          5          26              26              0               b-167aaadc-c31b-456d-b77a-01681f558592 /127.0.0.1      b'
  - 'billing         orders          0          27              27              0               a-2cc17269-7cae-4067-895f-d43f30603c86 /127.0.0.1      a'
  - 'billing         orders          1          27              27              0               a-2cc17269-7cae-4067-895f-d43f30603c86 /127.0.0.1      a'
  - 'billing         orders          2          27              27              0               a-2cc17269-7cae-4067-895f-d43f30603c86 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          0               27              27              0               b-167aaadc-c31b-456d-b77a-01681f558592 /127.0.0.1      b'
  - 'billing         orders          4          0               26              26              0               b-167aaadc-c31b-456d-b77a-01681f558592 /127.0.0.1      b'
  - 'billing         orders          5          0               26              26              0               b-167aaadc-c31b-456d-b77a-01681f558592 /127.0.0.1      b'
  - 'billing         orders          0          0               27              27              0               a-2cc17269-7cae-4067-895f-d43f30603c86 /127.0.0.1      a'
  - 'billing         orders          1          0               27              27              0               a-2cc17269-7cae-4067-895f-d43f30603c86 /127.0.0.1      a'
  - 'billing         orders          2          0               27              27              0               a-2cc17269-7cae-4067-895f-d43f30603c86 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-167aaadc-c31b-456d-b77a-01681f558592 /127.0.0.1      b               3               '
  - 'billing         a-2cc17269-7cae-4067-895f-d43f30603c86 /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-167aaadc-c31b-456d-b77a-01681f558592 /127.0.0.1      b               3               -               orders:3,4,5         -               -                   '
  - 'billing         a-2cc17269-7cae-4067-895f-d43f30603c86 /127.0.0.1      a               3               -               orders:0,1,2         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:29929  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:29929  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 26929
