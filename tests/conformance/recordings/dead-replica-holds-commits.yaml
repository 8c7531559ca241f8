# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 1a135df1cb09ef62a2b51bef32058aa67ffb7823b70f5c1152843d5c5b8a04f1
topic_ids: {orders: 7RYrid5sS02AKU9WT8k6Pw}
events:
- {at: 1, consumer: a, event: started}
- {at: 87, consumer: a, event: join}
- {at: 126, consumer: a, event: member-id-required, member: a-f0716227-9001-4b5a-93d4-861579bd52c0}
- {at: 127, consumer: a, event: join}
- {at: 160, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3161, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3163, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-f0716227-9001-4b5a-93d4-861579bd52c0}
- {at: 3167, group: billing, event: state, state: Stable, generation: 1}
- {at: 3185, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 3201, consumer: a, event: reset, partition: orders-0, offset: 0}
commits:
- {at: 3735, until: 4251, consumer: a, count: 2, offsets: {orders-0: 20}}
- {at: 4771, until: 5286, consumer: a, count: 2, offsets: {orders-0: 40}}
- {at: 9516, until: 10036, consumer: a, count: 2, offsets: {orders-0: 60}}
- {at: 10561, until: 11091, consumer: a, count: 2, offsets: {orders-0: 80}}
- {at: 11619, until: 12150, consumer: a, count: 2, offsets: {orders-0: 100}}
- {at: 12675, until: 13186, consumer: a, count: 2, offsets: {orders-0: 120}}
- {at: 13752, until: 14265, consumer: a, count: 2, offsets: {orders-0: 140}}
- {at: 14810, until: 14810, consumer: a, count: 1, offsets: {orders-0: 150}}
processed:
- {at: 3260, until: 14779, consumer: a, partition: orders-0, first: 0, end: 150}
log_start: {}
log_end: {orders-0: 150}
groups:
- {group: billing, coordinator: 2, committed: {orders-0: 150}, records: {processed: 150, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 18}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          150             150             0               a-f0716227-9001-4b5a-93d4-861579bd52c0 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               150             150             0               a-f0716227-9001-4b5a-93d4-861579bd52c0 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-f0716227-9001-4b5a-93d4-861579bd52c0 /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-f0716227-9001-4b5a-93d4-861579bd52c0 /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:27106  (2)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:27106  (2)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 34864
