# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 0088320417bd1f324fc86302910f3a15290c5d7316cc12af2f353a25df6d43a1
topic_ids: {orders: yQ3GTA7JRZOqQna59LIQdw}
events:
- {at: 9, consumer: a, event: started}
- {at: 211, consumer: a, event: join, member: dTGnk9yQReWOPoxqaobprg}
- {at: 250, group: mailers, event: group-epoch, epoch: 2}
- {at: 250, group: mailers, event: target, epoch: 2, assignor: simple, assignment: {dTGnk9yQReWOPoxqaobprg: []}}
- {at: 273, group: mailers, event: reconciled, member: dTGnk9yQReWOPoxqaobprg, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 1173, group: mailers, event: group-epoch, epoch: 3}
- {at: 1173, group: mailers, event: target, epoch: 3, assignor: simple, assignment: {dTGnk9yQReWOPoxqaobprg: [orders-0]}}
- {at: 1174, group: mailers, event: reconciled, member: dTGnk9yQReWOPoxqaobprg, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 2573, consumer: a, event: delivered, partition: orders-0, offset: 0, count: 6, delivery: 1}
- {at: 2603, consumer: a, event: exception, name: RuntimeException}
commits: []
processed:
- {at: 2602, until: 2603, consumer: a, partition: orders-0, first: 0, end: 2}
- {at: 2613, until: 2633, consumer: a, partition: orders-0, first: 3, end: 6}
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
  - 'mailers         dTGnk9yQReWOPoxqaobprg /127.0.0.1      a               1            orders:0'
  stderr: []
- group: mailers
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  MEMBER-EPOCH  ASSIGNMENT'
  - 'mailers         dTGnk9yQReWOPoxqaobprg /127.0.0.1      a               1            3             orders:0'
  stderr: []
- group: mailers
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           #MEMBERS'
  - 'mailers         127.0.0.1:21913  (1)      Stable          1'
  stderr: []
- group: mailers
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           GROUP-EPOCH  ASSIGNMENT-EPOCH  #MEMBERS'
  - 'mailers         127.0.0.1:21913  (1)      Stable          3            3                 1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 20571
