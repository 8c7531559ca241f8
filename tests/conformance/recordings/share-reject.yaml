# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: caf8ce1783badc275448b4c7939afdddd41e62e1c79978a9b3651bb8262a9d3b
topic_ids: {orders: FdPXB4LSRByYe0bgq4cGUw}
events:
- {at: 2, consumer: a, event: started}
- {at: 97, consumer: a, event: join, member: ce6AlPHLTnS5OUp1KaxvFA}
- {at: 112, group: mailers, event: group-epoch, epoch: 2}
- {at: 112, group: mailers, event: target, epoch: 2, assignor: simple, assignment: {ce6AlPHLTnS5OUp1KaxvFA: []}}
- {at: 127, group: mailers, event: reconciled, member: ce6AlPHLTnS5OUp1KaxvFA, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 1072, group: mailers, event: group-epoch, epoch: 3}
- {at: 1072, group: mailers, event: target, epoch: 3, assignor: simple, assignment: {ce6AlPHLTnS5OUp1KaxvFA: [orders-0]}}
- {at: 1073, group: mailers, event: reconciled, member: ce6AlPHLTnS5OUp1KaxvFA, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 2522, consumer: a, event: delivered, partition: orders-0, offset: 0, count: 6, delivery: 1}
- {at: 2549, consumer: a, event: exception, name: RuntimeException}
commits: []
processed:
- {at: 2538, until: 2548, consumer: a, partition: orders-0, first: 0, end: 2}
- {at: 2558, until: 2581, consumer: a, partition: orders-0, first: 3, end: 6}
log_start: {}
log_end: {orders-0: 6}
groups:
- {group: mailers, coordinator: 1, committed: {orders-0: 0}, records: {processed: 5, duplicates: 0, duplicate_effects: 0, lost: 1, skipped: 0, pending: 0}, pace: 5}
describe:
- group: mailers
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  START-OFFSET  LAG'
  - 'mailers         orders          0          0             0'
  stderr: []
- group: mailers
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH  START-OFFSET  LAG'
  - 'mailers         orders          0          0             0             0'
  stderr: []
- group: mailers
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  ASSIGNMENT'
  - 'mailers         ce6AlPHLTnS5OUp1KaxvFA /127.0.0.1      a               1            orders:0'
  stderr: []
- group: mailers
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  MEMBER-EPOCH  ASSIGNMENT'
  - 'mailers         ce6AlPHLTnS5OUp1KaxvFA /127.0.0.1      a               1            3             orders:0'
  stderr: []
- group: mailers
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           #MEMBERS'
  - 'mailers         127.0.0.1:25986  (1)      Stable          1'
  stderr: []
- group: mailers
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           GROUP-EPOCH  ASSIGNMENT-EPOCH  #MEMBERS'
  - 'mailers         127.0.0.1:25986  (1)      Stable          3            3                 1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 19038
