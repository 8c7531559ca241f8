# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 91a1636e311e5a724dff4ed419383cba0b65631f7c27b580b7134d6e57670727
librdkafka: 2.16.0
topic_ids: {orders: Nowlb52ZTICAuD0mBLShxg}
events:
- {at: 3, consumer: a, event: started}
- {at: 76, consumer: a, event: join}
- {at: 86, consumer: a, event: member-id-required, member: a-038c71f7-7c5f-46f1-b681-7cc062310094}
- {at: 87, consumer: a, event: join}
- {at: 91, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3097, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3099, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-038c71f7-7c5f-46f1-b681-7cc062310094}
- {at: 3103, group: billing, event: state, state: Stable, generation: 1}
- {at: 3107, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 3219, consumer: a, event: reset, partition: orders-0, offset: 0}
commits:
- {at: 5030, until: 5030, consumer: a, count: 1, offsets: {orders-0: 20}}
- {at: 8023, until: 8023, consumer: a, count: 1, offsets: {orders-0: 40}}
processed:
- {at: 4532, until: 7922, consumer: a, partition: orders-0, first: 0, end: 40}
log_start: {}
log_end: {orders-0: 40}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 40}, records: {processed: 40, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          40              40              0               a-038c71f7-7c5f-46f1-b681-7cc062310094 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               40              40              0               a-038c71f7-7c5f-46f1-b681-7cc062310094 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-038c71f7-7c5f-46f1-b681-7cc062310094 /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-038c71f7-7c5f-46f1-b681-7cc062310094 /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:26654  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:26654  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 18667
