# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 09a304431c2c42d2ff55eb60ee45b9def137657a5ee3301dd7054d8158c265d1
topic_ids: {orders: He14CPtFSFeYmbCikrAT8Q}
events:
- {at: 2, consumer: a, event: started}
- {at: 55, consumer: a, event: join, member: Kg6qfjh6QQGDeZ4U75vAjQ}
- {at: 72, group: mailers, event: group-epoch, epoch: 2}
- {at: 73, group: mailers, event: target, epoch: 2, assignor: simple, assignment: {Kg6qfjh6QQGDeZ4U75vAjQ: []}}
- {at: 74, group: mailers, event: reconciled, member: Kg6qfjh6QQGDeZ4U75vAjQ, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 1058, group: mailers, event: group-epoch, epoch: 3}
- {at: 1058, group: mailers, event: target, epoch: 3, assignor: simple, assignment: {Kg6qfjh6QQGDeZ4U75vAjQ: [orders-0]}}
- {at: 1059, group: mailers, event: reconciled, member: Kg6qfjh6QQGDeZ4U75vAjQ, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 1924, consumer: a, event: delivered, partition: orders-0, offset: 0, count: 3, delivery: 1}
- {at: 2201, consumer: b, event: started}
- {at: 2230, consumer: b, event: join, member: Jfbe5_zSQ2ywqIJURVH2nA}
- {at: 2243, group: mailers, event: group-epoch, epoch: 4}
- {at: 2243, group: mailers, event: target, epoch: 4, assignor: simple, assignment: {Jfbe5_zSQ2ywqIJURVH2nA: [orders-0], Kg6qfjh6QQGDeZ4U75vAjQ: [orders-0]}}
- {at: 2244, group: mailers, event: reconciled, member: Jfbe5_zSQ2ywqIJURVH2nA, epoch: 4, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 2567, group: mailers, event: reconciled, member: Kg6qfjh6QQGDeZ4U75vAjQ, epoch: 4, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 4938, consumer: b, event: delivered, partition: orders-0, offset: 0, count: 3, delivery: 2}
commits: []
processed:
- {at: 3931, until: 7929, consumer: a, partition: orders-0, first: 0, end: 3}
- {at: 4946, until: 4968, consumer: b, partition: orders-0, first: 0, end: 3}
log_start: {}
log_end: {orders-0: 3}
groups:
- {group: mailers, coordinator: 1, committed: {orders-0: 0}, records: {processed: 3, duplicates: 3, duplicate_effects: 3, lost: 0, skipped: 0, pending: 0}, pace: 1}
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
  - 'mailers         Jfbe5_zSQ2ywqIJURVH2nA /127.0.0.1      b               1            orders:0'
  - 'mailers         Kg6qfjh6QQGDeZ4U75vAjQ /127.0.0.1      a               1            orders:0'
  stderr: []
- group: mailers
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  MEMBER-EPOCH  ASSIGNMENT'
  - 'mailers         Jfbe5_zSQ2ywqIJURVH2nA /127.0.0.1      b               1            4             orders:0'
  - 'mailers         Kg6qfjh6QQGDeZ4U75vAjQ /127.0.0.1      a               1            4             orders:0'
  stderr: []
- group: mailers
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           #MEMBERS'
  - 'mailers         127.0.0.1:21074  (1)      Stable          2'
  stderr: []
- group: mailers
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           GROUP-EPOCH  ASSIGNMENT-EPOCH  #MEMBERS'
  - 'mailers         127.0.0.1:21074  (1)      Stable          4            4                 2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 27002
