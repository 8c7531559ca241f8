# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 49dd4e427a440ceb157d724a7aafac98ae8ed979baa6e6124d1fb4f00d57bdf1
topic_ids: {orders: 2Wz1D9_vTPyOyvXJHFs6PQ}
events:
- {at: 0, consumer: a, event: started}
- {at: 259, consumer: a, event: join}
- {at: 269, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 270, consumer: a, event: member-id-required, member: a-0-af3aeb12-9e7a-497a-8b68-45ed38c68928}
- {at: 270, consumer: a, event: join}
- {at: 3267, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3269, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-0-af3aeb12-9e7a-497a-8b68-45ed38c68928}
- {at: 3272, group: billing, event: state, state: Stable, generation: 1}
- {at: 3282, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3283, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3283, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 4781, consumer: a, event: exception, name: RuntimeException}
- {at: 5068, consumer: a, event: exception, name: RuntimeException}
commits:
- {at: 4616, until: 4781, consumer: a, count: 4, offsets: {orders-0: 4}}
processed:
- {at: 4612, until: 4777, consumer: a, partition: orders-0, first: 0, end: 4}
log_start: {}
log_end: {orders-0: 5, orders-1: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 4}, records: {processed: 4, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 1}, pace: 4}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          4               5               1               a-0-af3aeb12-9e7a-497a-8b68-45ed38c68928 /127.0.0.1      a-0'
  - 'billing         orders          1          -               0               -               a-0-af3aeb12-9e7a-497a-8b68-45ed38c68928 /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          0               4               5               1               a-0-af3aeb12-9e7a-497a-8b68-45ed38c68928 /127.0.0.1      a-0'
  - 'billing         orders          1          -               -               0               -               a-0-af3aeb12-9e7a-497a-8b68-45ed38c68928 /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-0-af3aeb12-9e7a-497a-8b68-45ed38c68928 /127.0.0.1      a-0             2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-0-af3aeb12-9e7a-497a-8b68-45ed38c68928 /127.0.0.1      a-0             2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:24094  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:24094  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 22185
