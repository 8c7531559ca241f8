# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 150e8adb511b265af0571f9e1fbc1deff2ec2933d8720832da1f662f79045936
topic_ids: {orders: 9pUAkcQSQmuAx5aMjldhNw}
events:
- {at: 1, consumer: a, event: started}
- {at: 53, consumer: a, event: join}
- {at: 62, consumer: a, event: member-id-required, member: a-2c8a746e-9f32-4e7e-9910-a4e56084baba}
- {at: 62, consumer: a, event: join}
- {at: 63, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3062, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3064, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-2c8a746e-9f32-4e7e-9910-a4e56084baba}
- {at: 3068, group: billing, event: state, state: Stable, generation: 1}
- {at: 3074, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 3101, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3106, consumer: a, event: reset, partition: orders-1, offset: 0}
commits:
- {at: 3296, until: 4244, consumer: a, count: 7, offsets: {orders-0: 11, orders-1: 10}}
- {at: 4452, until: 4831, consumer: a, count: 3, offsets: {orders-0: 12, orders-1: 12}}
- {at: 8372, until: 9236, consumer: a, count: 8, offsets: {orders-0: 23, orders-1: 23}}
- {at: 9452, until: 10033, consumer: a, count: 4, offsets: {orders-0: 25, orders-1: 25}}
processed:
- {at: 3137, until: 9827, consumer: a, partition: orders-0, first: 0, end: 25}
- {at: 3217, until: 10029, consumer: a, partition: orders-1, first: 0, end: 25}
log_start: {}
log_end: {orders-0: 25, orders-1: 25}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 25, orders-1: 25}, records: {processed: 50, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 5}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          25              25              0               a-2c8a746e-9f32-4e7e-9910-a4e56084baba /127.0.0.1      a'
  - 'billing         orders          1          25              25              0               a-2c8a746e-9f32-4e7e-9910-a4e56084baba /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               25              25              0               a-2c8a746e-9f32-4e7e-9910-a4e56084baba /127.0.0.1      a'
  - 'billing         orders          1          0               25              25              0               a-2c8a746e-9f32-4e7e-9910-a4e56084baba /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-2c8a746e-9f32-4e7e-9910-a4e56084baba /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-2c8a746e-9f32-4e7e-9910-a4e56084baba /127.0.0.1      a               2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:28859  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:28859  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 27986
