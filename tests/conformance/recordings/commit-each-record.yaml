# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 4fc6ff2a081428f4ce42baa4184d8091a69536ee0067b154ba3f7831e7515f6e
events:
- {at: 0, consumer: a, event: started}
- {at: 32, consumer: a, event: join}
- {at: 44, consumer: a, event: member-id-required, member: a-55685d70-a17a-4802-9ff3-33544888ae8e}
- {at: 45, consumer: a, event: join}
- {at: 53, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3054, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-55685d70-a17a-4802-9ff3-33544888ae8e}
- {at: 3056, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3061, group: billing, event: state, state: Stable, generation: 1}
- {at: 3069, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 3087, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 8308, consumer: a, event: killed}
- {at: 9551, consumer: a, event: started}
- {at: 9574, consumer: a, event: join}
- {at: 9578, consumer: a, event: member-id-required, member: a-eaa8ba9a-ba57-48d7-959b-3537a57ff37f}
- {at: 9578, consumer: a, event: join}
- {at: 9579, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 14669, group: billing, event: expired, member: a-55685d70-a17a-4802-9ff3-33544888ae8e}
- {at: 14670, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 14671, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-eaa8ba9a-ba57-48d7-959b-3537a57ff37f}
- {at: 14677, group: billing, event: state, state: Stable, generation: 2}
- {at: 14681, consumer: a, event: assigned, partitions: [orders-0]}
commits:
- {at: 3618, until: 4128, consumer: a, count: 2, offsets: {orders-0: 2}}
- {at: 4632, until: 5138, consumer: a, count: 2, offsets: {orders-0: 4}}
- {at: 5644, until: 6150, consumer: a, count: 2, offsets: {orders-0: 6}}
- {at: 6654, until: 7162, consumer: a, count: 2, offsets: {orders-0: 8}}
- {at: 7665, until: 8168, consumer: a, count: 2, offsets: {orders-0: 10}}
- {at: 15218, until: 15741, consumer: a, count: 2, offsets: {orders-0: 12}}
- {at: 16254, until: 16761, consumer: a, count: 2, offsets: {orders-0: 14}}
- {at: 17268, until: 17774, consumer: a, count: 2, offsets: {orders-0: 16}}
- {at: 18283, until: 18788, consumer: a, count: 2, offsets: {orders-0: 18}}
- {at: 19302, until: 19805, consumer: a, count: 2, offsets: {orders-0: 20}}
processed:
- {at: 3607, until: 8165, consumer: a, partition: orders-0, first: 0, end: 10}
- {at: 15212, until: 19798, consumer: a, partition: orders-0, first: 10, end: 20}
log_end: {orders-0: 20}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 20}, records: {processed: 20, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 2}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          20              20              0               a-eaa8ba9a-ba57-48d7-959b-3537a57ff37f /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          -               20              20              0               a-eaa8ba9a-ba57-48d7-959b-3537a57ff37f /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-eaa8ba9a-ba57-48d7-959b-3537a57ff37f /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-eaa8ba9a-ba57-48d7-959b-3537a57ff37f /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:23010  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:23010  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 36932
