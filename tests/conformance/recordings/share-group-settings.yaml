# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 0a70fc5f40294de031ddaf9fda5b39c8ffc95f8b6e558ce310c41885644aacbd
topic_ids: {orders: jtRaaBqjSLiSYlPa68AkDA}
events:
- {at: 1, consumer: a, event: started}
- {at: 49, consumer: a, event: join, member: JjIn4rhXRgqaCnEmJcq_LA}
- {at: 66, group: mailers, event: group-epoch, epoch: 2}
- {at: 66, group: mailers, event: target, epoch: 2, assignor: simple, assignment: {JjIn4rhXRgqaCnEmJcq_LA: []}}
- {at: 69, group: mailers, event: reconciled, member: JjIn4rhXRgqaCnEmJcq_LA, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 137, group: mailers, event: group-epoch, epoch: 3}
- {at: 137, group: mailers, event: target, epoch: 3, assignor: simple, assignment: {JjIn4rhXRgqaCnEmJcq_LA: [orders-0]}}
- {at: 139, group: mailers, event: reconciled, member: JjIn4rhXRgqaCnEmJcq_LA, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 4017, consumer: a, event: delivered, partition: orders-0, offset: 0, count: 6, delivery: 1}
- {at: 4038, consumer: a, event: exception, name: RuntimeException}
- {at: 4089, consumer: a, event: delivered, partition: orders-0, offset: 2, count: 1, delivery: 2}
- {at: 4089, consumer: a, event: exception, name: RuntimeException}
commits: []
processed:
- {at: 4028, until: 4038, consumer: a, partition: orders-0, first: 0, end: 2}
- {at: 4048, until: 4068, consumer: a, partition: orders-0, first: 3, end: 6}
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
  - 'mailers         JjIn4rhXRgqaCnEmJcq_LA /127.0.0.1      a               1            orders:0'
  stderr: []
- group: mailers
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  MEMBER-EPOCH  ASSIGNMENT'
  - 'mailers         JjIn4rhXRgqaCnEmJcq_LA /127.0.0.1      a               1            3             orders:0'
  stderr: []
- group: mailers
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           #MEMBERS'
  - 'mailers         127.0.0.1:28337  (1)      Stable          1'
  stderr: []
- group: mailers
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           GROUP-EPOCH  ASSIGNMENT-EPOCH  #MEMBERS'
  - 'mailers         127.0.0.1:28337  (1)      Stable          3            3                 1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 25591
