# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 784bd50edcf44ce4453144ab5b927f075e700fa8edb08b26827e8c7e760a6ef2
topic_ids: {orders: JeuPFm9eSoWLMoZ3nBkWiA}
events:
- {at: 6002, consumer: a, event: started}
- {at: 6066, consumer: a, event: join}
- {at: 6083, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 6084, consumer: a, event: member-id-required, member: a-ee3a23e8-b989-48f3-b2ad-a43e35f7d8be}
- {at: 6084, consumer: a, event: join}
- {at: 9084, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 9085, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-ee3a23e8-b989-48f3-b2ad-a43e35f7d8be}
- {at: 9089, group: billing, event: state, state: Stable, generation: 1}
- {at: 9093, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 9116, consumer: a, event: reset, partition: orders-0, offset: 10}
commits:
- {at: 11557, until: 11557, consumer: a, count: 1, offsets: {orders-0: 13}}
processed:
- {at: 11531, until: 11551, consumer: a, partition: orders-0, first: 10, end: 13}
log_start: {orders-0: 10}
log_end: {orders-0: 13}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 13}, records: {processed: 3, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 10, pending: 0}, pace: 3}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          13              13              0               a-ee3a23e8-b989-48f3-b2ad-a43e35f7d8be /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               13              13              0               a-ee3a23e8-b989-48f3-b2ad-a43e35f7d8be /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-ee3a23e8-b989-48f3-b2ad-a43e35f7d8be /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-ee3a23e8-b989-48f3-b2ad-a43e35f7d8be /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:26909  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:26909  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 23269
