# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: f05fccbb623b4ea2dee45dba5fdca17fa62a3d9ae3b4ce9cb62e5b1bdf1ba193
topic_ids: {orders: ZtzEWdytTAW0Dv60uH0OGQ}
events:
- {at: 1, consumer: a, event: started}
- {at: 30, consumer: a, event: join, member: dESmtiJtS1ezAgsdg1jPFA}
- {at: 38, group: mailers, event: group-epoch, epoch: 2}
- {at: 38, group: mailers, event: target, epoch: 2, assignor: simple, assignment: {dESmtiJtS1ezAgsdg1jPFA: []}}
- {at: 40, group: mailers, event: reconciled, member: dESmtiJtS1ezAgsdg1jPFA, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 1025, group: mailers, event: group-epoch, epoch: 3}
- {at: 1025, group: mailers, event: target, epoch: 3, assignor: simple, assignment: {dESmtiJtS1ezAgsdg1jPFA: [orders-0]}}
- {at: 1026, group: mailers, event: reconciled, member: dESmtiJtS1ezAgsdg1jPFA, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 1921, consumer: a, event: delivered, partition: orders-0, offset: 0, count: 3, delivery: 1}
- {at: 2200, consumer: b, event: started}
- {at: 2236, consumer: b, event: join, member: LRlvkAhJT9m5C2kafSwWPA}
- {at: 2261, group: mailers, event: group-epoch, epoch: 4}
- {at: 2262, group: mailers, event: target, epoch: 4, assignor: simple, assignment: {LRlvkAhJT9m5C2kafSwWPA: [orders-0], dESmtiJtS1ezAgsdg1jPFA: [orders-0]}}
- {at: 2262, group: mailers, event: reconciled, member: LRlvkAhJT9m5C2kafSwWPA, epoch: 4, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 2540, group: mailers, event: reconciled, member: dESmtiJtS1ezAgsdg1jPFA, epoch: 4, state: STABLE, assigned: [orders-0], revoking: []}
commits: []
processed:
- {at: 4421, until: 9421, consumer: a, partition: orders-0, first: 0, end: 3}
log_start: {}
log_end: {orders-0: 3}
groups:
- {group: mailers, coordinator: 1, committed: {orders-0: 2}, records: {processed: 3, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 1}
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
  - 'mailers         LRlvkAhJT9m5C2kafSwWPA /127.0.0.1      b               1            orders:0'
  - 'mailers         dESmtiJtS1ezAgsdg1jPFA /127.0.0.1      a               1            orders:0'
  stderr: []
- group: mailers
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  MEMBER-EPOCH  ASSIGNMENT'
  - 'mailers         LRlvkAhJT9m5C2kafSwWPA /127.0.0.1      b               1            4             orders:0'
  - 'mailers         dESmtiJtS1ezAgsdg1jPFA /127.0.0.1      a               1            4             orders:0'
  stderr: []
- group: mailers
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           #MEMBERS'
  - 'mailers         127.0.0.1:27449  (1)      Stable          2'
  stderr: []
- group: mailers
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           GROUP-EPOCH  ASSIGNMENT-EPOCH  #MEMBERS'
  - 'mailers         127.0.0.1:27449  (1)      Stable          4            4                 2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 26750
