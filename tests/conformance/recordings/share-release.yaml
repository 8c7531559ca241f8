# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 911d000a51968e0e6b2408029a1f980ad4b2ddab0afd831ef733fdddc54f4940
topic_ids: {orders: 0UFVpdyRQkuPCMcV0vDjNQ}
events:
- {at: 1, consumer: a, event: started}
- {at: 44, consumer: a, event: join, member: z1LB0X6CQ7KdJkGB3lKnJA}
- {at: 58, group: mailers, event: group-epoch, epoch: 2}
- {at: 58, group: mailers, event: target, epoch: 2, assignor: simple, assignment: {z1LB0X6CQ7KdJkGB3lKnJA: []}}
- {at: 65, group: mailers, event: reconciled, member: z1LB0X6CQ7KdJkGB3lKnJA, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 1041, group: mailers, event: group-epoch, epoch: 3}
- {at: 1042, group: mailers, event: target, epoch: 3, assignor: simple, assignment: {z1LB0X6CQ7KdJkGB3lKnJA: [orders-0]}}
- {at: 1043, group: mailers, event: reconciled, member: z1LB0X6CQ7KdJkGB3lKnJA, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 2511, consumer: a, event: delivered, partition: orders-0, offset: 0, count: 6, delivery: 1}
- {at: 2534, consumer: a, event: exception, name: RuntimeException}
- {at: 2576, consumer: a, event: delivered, partition: orders-0, offset: 2, count: 1, delivery: 2}
- {at: 2577, consumer: a, event: exception, name: RuntimeException}
- {at: 3082, consumer: a, event: delivered, partition: orders-0, offset: 2, count: 1, delivery: 3}
- {at: 3082, consumer: a, event: exception, name: RuntimeException}
- {at: 3588, consumer: a, event: delivered, partition: orders-0, offset: 2, count: 1, delivery: 4}
- {at: 3589, consumer: a, event: exception, name: RuntimeException}
- {at: 4096, consumer: a, event: delivered, partition: orders-0, offset: 2, count: 1, delivery: 5}
- {at: 4096, consumer: a, event: exception, name: RuntimeException}
commits: []
processed:
- {at: 2523, until: 2533, consumer: a, partition: orders-0, first: 0, end: 2}
- {at: 2543, until: 2564, consumer: a, partition: orders-0, first: 3, end: 6}
log_start: {}
log_end: {orders-0: 6}
groups:
- {group: mailers, coordinator: 1, committed: {orders-0: 2}, records: {processed: 5, duplicates: 0, duplicate_effects: 0, lost: 1, skipped: 0, pending: 0}, pace: 5}
describe:
- group: mailers
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  START-OFFSET  LAG'
  - 'mailers         orders          0          2             0'
  stderr: []
- group: mailers
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH  START-OFFSET  LAG'
  - 'mailers         orders          0          0             2             0'
  stderr: []
- group: mailers
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  ASSIGNMENT'
  - 'mailers         z1LB0X6CQ7KdJkGB3lKnJA /127.0.0.1      a               1            orders:0'
  stderr: []
- group: mailers
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  MEMBER-EPOCH  ASSIGNMENT'
  - 'mailers         z1LB0X6CQ7KdJkGB3lKnJA /127.0.0.1      a               1            3             orders:0'
  stderr: []
- group: mailers
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           #MEMBERS'
  - 'mailers         127.0.0.1:28860  (1)      Stable          1'
  stderr: []
- group: mailers
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           GROUP-EPOCH  ASSIGNMENT-EPOCH  #MEMBERS'
  - 'mailers         127.0.0.1:28860  (1)      Stable          3            3                 1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 20573
