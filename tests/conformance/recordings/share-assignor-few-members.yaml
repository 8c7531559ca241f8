# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 0dbf9ebe5de9dc52b684e6e8f149c6c0d12d546aeb7d51a09b4af67f62b495f3
topic_ids: {orders: EDjm4cthT5W37_G4kceA5w}
events:
- {at: 1, consumer: a, event: started}
- {at: 62, consumer: a, event: join, member: D7NFqOwbSvqyMt1Cu2u0OQ}
- {at: 69, group: mailers, event: group-epoch, epoch: 2}
- {at: 71, group: mailers, event: target, epoch: 2, assignor: simple, assignment: {D7NFqOwbSvqyMt1Cu2u0OQ: []}}
- {at: 75, group: mailers, event: reconciled, member: D7NFqOwbSvqyMt1Cu2u0OQ, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 1055, group: mailers, event: group-epoch, epoch: 3}
- {at: 1058, group: mailers, event: target, epoch: 3, assignor: simple, assignment: {D7NFqOwbSvqyMt1Cu2u0OQ: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5, orders-6]}}
- {at: 1059, group: mailers, event: reconciled, member: D7NFqOwbSvqyMt1Cu2u0OQ, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5, orders-6], revoking: []}
- {at: 2209, consumer: b, event: started}
- {at: 2315, consumer: b, event: join, member: NeFI6ttcS_OeufE8GBptjA}
- {at: 2349, group: mailers, event: group-epoch, epoch: 4}
- {at: 2359, group: mailers, event: target, epoch: 4, assignor: simple, assignment: {D7NFqOwbSvqyMt1Cu2u0OQ: [orders-0, orders-1, orders-2, orders-5], NeFI6ttcS_OeufE8GBptjA: [orders-3, orders-4, orders-6]}}
- {at: 2360, group: mailers, event: reconciled, member: NeFI6ttcS_OeufE8GBptjA, epoch: 4, state: STABLE, assigned: [orders-3, orders-4, orders-6], revoking: []}
- {at: 2577, group: mailers, event: reconciled, member: D7NFqOwbSvqyMt1Cu2u0OQ, epoch: 4, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-5], revoking: []}
- {at: 4000, consumer: c, event: started}
- {at: 4078, consumer: c, event: join, member: lgv8nSu3SQWSzvn1lKiziw}
- {at: 4123, group: mailers, event: group-epoch, epoch: 5}
- {at: 4123, group: mailers, event: target, epoch: 5, assignor: simple, assignment: {D7NFqOwbSvqyMt1Cu2u0OQ: [orders-1, orders-2], NeFI6ttcS_OeufE8GBptjA: [orders-3, orders-6], lgv8nSu3SQWSzvn1lKiziw: [orders-0, orders-4, orders-5]}}
- {at: 4123, group: mailers, event: reconciled, member: lgv8nSu3SQWSzvn1lKiziw, epoch: 5, state: STABLE, assigned: [orders-0, orders-4, orders-5], revoking: []}
- {at: 4139, group: mailers, event: reconciled, member: D7NFqOwbSvqyMt1Cu2u0OQ, epoch: 5, state: STABLE, assigned: [orders-1, orders-2], revoking: []}
- {at: 5379, group: mailers, event: reconciled, member: NeFI6ttcS_OeufE8GBptjA, epoch: 5, state: STABLE, assigned: [orders-3, orders-6], revoking: []}
commits: []
processed: []
log_start: {}
log_end: {orders-0: 0, orders-1: 0, orders-2: 0, orders-3: 0, orders-4: 0, orders-5: 0, orders-6: 0}
groups:
- {group: mailers, coordinator: 1, committed: {}, records: {processed: 0, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 0}
describe:
- group: mailers
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  START-OFFSET  LAG'
  - 'mailers         orders          0          -             -'
  - 'mailers         orders          1          -             -'
  - 'mailers         orders          2          -             -'
  - 'mailers         orders          3          -             -'
  - 'mailers         orders          4          -             -'
  - 'mailers         orders          5          -             -'
  - 'mailers         orders          6          -             -'
  stderr: []
- group: mailers
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH  START-OFFSET  LAG'
  - 'mailers         orders          0          -             -             -'
  - 'mailers         orders          1          -             -             -'
  - 'mailers         orders          2          -             -             -'
  - 'mailers         orders          3          -             -             -'
  - 'mailers         orders          4          -             -             -'
  - 'mailers         orders          5          -             -             -'
  - 'mailers         orders          6          -             -             -'
  stderr: []
- group: mailers
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  ASSIGNMENT'
  - 'mailers         D7NFqOwbSvqyMt1Cu2u0OQ /127.0.0.1      a               2            orders:1,2'
  - 'mailers         NeFI6ttcS_OeufE8GBptjA /127.0.0.1      b               2            orders:3,6'
  - 'mailers         lgv8nSu3SQWSzvn1lKiziw /127.0.0.1      c               3            orders:0,4,5'
  stderr: []
- group: mailers
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  MEMBER-EPOCH  ASSIGNMENT'
  - 'mailers         D7NFqOwbSvqyMt1Cu2u0OQ /127.0.0.1      a               2            5             orders:1,2'
  - 'mailers         NeFI6ttcS_OeufE8GBptjA /127.0.0.1      b               2            5             orders:3,6'
  - 'mailers         lgv8nSu3SQWSzvn1lKiziw /127.0.0.1      c               3            5             orders:0,4,5'
  stderr: []
- group: mailers
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           #MEMBERS'
  - 'mailers         127.0.0.1:20645  (1)      Stable          3'
  stderr: []
- group: mailers
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           GROUP-EPOCH  ASSIGNMENT-EPOCH  #MEMBERS'
  - 'mailers         127.0.0.1:20645  (1)      Stable          5            5                 3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 23869
