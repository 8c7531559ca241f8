# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 33952e92875974b1f9a666a84d812b8550071aad00c2f90fcde5f7ad86cfa016
topic_ids: {dlq.orders: JWCZt6d9QruxpkcxvnijrA, orders: uPX0skNETZ6aBDXjZ87G5A}
events:
- {at: 1, consumer: a, event: started}
- {at: 110, consumer: a, event: join, member: sxNM9HPLTqGzdPkdjnd1Dw}
- {at: 134, group: mailers, event: group-epoch, epoch: 2}
- {at: 134, group: mailers, event: target, epoch: 2, assignor: simple, assignment: {sxNM9HPLTqGzdPkdjnd1Dw: []}}
- {at: 136, group: mailers, event: reconciled, member: sxNM9HPLTqGzdPkdjnd1Dw, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 1091, group: mailers, event: group-epoch, epoch: 3}
- {at: 1091, group: mailers, event: target, epoch: 3, assignor: simple, assignment: {sxNM9HPLTqGzdPkdjnd1Dw: [orders-0]}}
- {at: 1092, group: mailers, event: reconciled, member: sxNM9HPLTqGzdPkdjnd1Dw, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 2523, consumer: a, event: delivered, partition: orders-0, offset: 0, count: 6, delivery: 1}
- {at: 2543, consumer: a, event: exception, name: RuntimeException}
commits: []
processed:
- {at: 2532, until: 2543, consumer: a, partition: orders-0, first: 0, end: 2}
- {at: 2553, until: 2573, consumer: a, partition: orders-0, first: 3, end: 6}
log_start: {}
log_end: {orders-0: 6, dlq.orders-0: 1}
groups:
- {group: mailers, coordinator: 1, committed: {orders-0: 2}, records: {processed: 5, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 1, pending: 0}, pace: 5}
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
  - 'mailers         sxNM9HPLTqGzdPkdjnd1Dw /127.0.0.1      a               1            orders:0'
  stderr: []
- group: mailers
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  MEMBER-EPOCH  ASSIGNMENT'
  - 'mailers         sxNM9HPLTqGzdPkdjnd1Dw /127.0.0.1      a               1            3             orders:0'
  stderr: []
- group: mailers
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           #MEMBERS'
  - 'mailers         127.0.0.1:21262  (1)      Stable          1'
  stderr: []
- group: mailers
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           GROUP-EPOCH  ASSIGNMENT-EPOCH  #MEMBERS'
  - 'mailers         127.0.0.1:21262  (1)      Stable          3            3                 1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 22090
