# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: ccffb2879c4dd95e1ef8ab86fa13fa514f48b4e74fdc5f633301279e626cbe94
topic_ids: {orders: TFu_Mn6RSSSsAW5PXlJQoQ}
events:
- {at: 6001, consumer: a, event: started}
- {at: 6067, consumer: a, event: join}
- {at: 6090, consumer: a, event: member-id-required, member: a-f40519df-30f7-43d3-b48d-7d06df54a762}
- {at: 6091, consumer: a, event: join}
- {at: 6092, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 9093, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 9094, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-f40519df-30f7-43d3-b48d-7d06df54a762}
- {at: 9098, group: billing, event: state, state: Stable, generation: 1}
- {at: 9106, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 9113, consumer: a, event: reset, partition: orders-0, offset: 0}
commits: []
processed:
- {at: 9141, until: 13026, consumer: a, partition: orders-0, first: 0, end: 26}
log_start: {}
log_end: {orders-0: 26}
groups:
- {group: billing, coordinator: 1, committed: {}, records: {processed: 26, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 2}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          -               26              -               a-f40519df-30f7-43d3-b48d-7d06df54a762 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          -               -               26              -               a-f40519df-30f7-43d3-b48d-7d06df54a762 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-f40519df-30f7-43d3-b48d-7d06df54a762 /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-f40519df-30f7-43d3-b48d-7d06df54a762 /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:29246  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:29246  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 23606
