# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: dc5a0a5815ae67c6069e82358ef966bdb35557a1ef692fcff7b6c8e081cb3df1
topic_ids: {orders: mHvbbcQqT_CCIZsKoJtVMQ}
events:
- {at: 2, consumer: a, event: started}
- {at: 68, consumer: a, event: join, member: 6kB0LzknRsq1EaS7Aag17Q}
- {at: 88, group: mailers, event: group-epoch, epoch: 2}
- {at: 96, group: mailers, event: target, epoch: 2, assignor: simple, assignment: {6kB0LzknRsq1EaS7Aag17Q: []}}
- {at: 98, group: mailers, event: reconciled, member: 6kB0LzknRsq1EaS7Aag17Q, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 1059, group: mailers, event: group-epoch, epoch: 3}
- {at: 1059, group: mailers, event: target, epoch: 3, assignor: simple, assignment: {6kB0LzknRsq1EaS7Aag17Q: [orders-0]}}
- {at: 1060, group: mailers, event: reconciled, member: 6kB0LzknRsq1EaS7Aag17Q, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 2515, consumer: a, event: delivered, partition: orders-0, offset: 0, count: 6, delivery: 1}
- {at: 3520, group: mailers, event: admin-refused, name: delete-group}
- {at: 4105, consumer: a, event: leave, epoch: -1}
- {at: 4115, consumer: a, event: stopped}
- {at: 6022, group: mailers, event: administered, name: delete-group}
- {at: 8000, consumer: a, event: started}
- {at: 8032, consumer: a, event: join, member: 0ev1dcIfRa2AUINSN4C7gw}
- {at: 8050, group: mailers, event: group-epoch, epoch: 2}
- {at: 8051, group: mailers, event: target, epoch: 2, assignor: simple, assignment: {0ev1dcIfRa2AUINSN4C7gw: []}}
- {at: 8051, group: mailers, event: reconciled, member: 0ev1dcIfRa2AUINSN4C7gw, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 9035, group: mailers, event: group-epoch, epoch: 3}
- {at: 9036, group: mailers, event: target, epoch: 3, assignor: simple, assignment: {0ev1dcIfRa2AUINSN4C7gw: [orders-0]}}
- {at: 9036, group: mailers, event: reconciled, member: 0ev1dcIfRa2AUINSN4C7gw, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 9059, consumer: a, event: delivered, partition: orders-0, offset: 0, count: 6, delivery: 1}
commits: []
processed:
- {at: 2528, until: 2579, consumer: a, partition: orders-0, first: 0, end: 6}
- {at: 9068, until: 9119, consumer: a, partition: orders-0, first: 0, end: 6}
log_start: {}
log_end: {orders-0: 6}
groups:
- {group: mailers, coordinator: 1, committed: {orders-0: 0}, records: {processed: 6, duplicates: 6, duplicate_effects: 6, lost: 0, skipped: 0, pending: 0}, pace: 6}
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
  - 'mailers         0ev1dcIfRa2AUINSN4C7gw /127.0.0.1      a               1            orders:0'
  stderr: []
- group: mailers
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  MEMBER-EPOCH  ASSIGNMENT'
  - 'mailers         0ev1dcIfRa2AUINSN4C7gw /127.0.0.1      a               1            3             orders:0'
  stderr: []
- group: mailers
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           #MEMBERS'
  - 'mailers         127.0.0.1:23317  (1)      Stable          1'
  stderr: []
- group: mailers
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           GROUP-EPOCH  ASSIGNMENT-EPOCH  #MEMBERS'
  - 'mailers         127.0.0.1:23317  (1)      Stable          3            3                 1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 30335
