# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: dd01e8b95ec7ec795a25b7b9759614044323edc35d5880f8a2e0ada8de963ef9
events:
- {at: 0, consumer: a, event: started}
- {at: 37, consumer: a, event: join}
- {at: 44, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3043, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3045, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-80a88fb9-aa5e-4832-b48c-7916b6b2700f}
- {at: 3048, group: billing, event: state, state: Stable, generation: 1}
- {at: 3052, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 3064, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3850, consumer: twin, event: started}
- {at: 3888, consumer: twin, event: join}
- {at: 3904, consumer: twin, event: joined, generation: 1, assignor: range, role: leader-skipping-assignment, member: a-c7175e77-d45a-413c-9a56-28b90e8d72db}
- {at: 3910, consumer: twin, event: assigned, partitions: [orders-0]}
- {at: 3921, consumer: twin, event: reset, partition: orders-0, offset: 0}
- {at: 5080, consumer: a, event: exception, name: FencedInstanceIdException}
- {at: 5080, consumer: a, event: failed}
commits:
- {at: 4139, until: 4139, consumer: twin, count: 1, offsets: {orders-0: 20}}
processed:
- {at: 3176, until: 5076, consumer: a, partition: orders-0, first: 0, end: 20}
- {at: 3944, until: 4134, consumer: twin, partition: orders-0, first: 0, end: 20}
log_end: {orders-0: 20}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 20}, records: {processed: 20, duplicates: 20, duplicate_effects: 20, lost: 0, skipped: 0, pending: 0}, pace: 15}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          20              20              0               a-c7175e77-d45a-413c-9a56-28b90e8d72db /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               20              20              0               a-c7175e77-d45a-413c-9a56-28b90e8d72db /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-c7175e77-d45a-413c-9a56-28b90e8d72db a                 /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-c7175e77-d45a-413c-9a56-28b90e8d72db a                 /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:20186  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:20186  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 25486
