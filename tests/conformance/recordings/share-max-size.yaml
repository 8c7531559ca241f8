# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 321e355e8849d0daf7fc620fd0f69ff9ec92f68c292093de57dc053c028e4fb4
topic_ids: {orders: YKAoCYDNRliExkWcVajO_Q}
events:
- {at: 1, consumer: a, event: started}
- {at: 63, consumer: a, event: join, member: I90d7wtCQ_S3MzBBI8fY6g}
- {at: 81, group: mailers, event: group-epoch, epoch: 2}
- {at: 81, group: mailers, event: target, epoch: 2, assignor: simple, assignment: {I90d7wtCQ_S3MzBBI8fY6g: []}}
- {at: 82, group: mailers, event: reconciled, member: I90d7wtCQ_S3MzBBI8fY6g, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 1061, group: mailers, event: group-epoch, epoch: 3}
- {at: 1061, group: mailers, event: target, epoch: 3, assignor: simple, assignment: {I90d7wtCQ_S3MzBBI8fY6g: [orders-0]}}
- {at: 1062, group: mailers, event: reconciled, member: I90d7wtCQ_S3MzBBI8fY6g, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 2201, consumer: b, event: started}
- {at: 2250, consumer: b, event: join, member: U5q_GGCZRNGl8wdKbFL9Xg}
- {at: 3249, consumer: b, event: exception, name: GroupMaxSizeReachedException}
- {at: 3249, consumer: b, event: failed}
commits: []
processed: []
log_start: {}
log_end: {orders-0: 0}
groups:
- {group: mailers, coordinator: 1, committed: {}, records: {processed: 0, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 0}
describe:
- group: mailers
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  START-OFFSET  LAG'
  - 'mailers         orders          0          -             -'
  stderr: []
- group: mailers
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH  START-OFFSET  LAG'
  - 'mailers         orders          0          -             -             -'
  stderr: []
- group: mailers
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  ASSIGNMENT'
  - 'mailers         I90d7wtCQ_S3MzBBI8fY6g /127.0.0.1      a               1            orders:0'
  stderr: []
- group: mailers
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  MEMBER-EPOCH  ASSIGNMENT'
  - 'mailers         I90d7wtCQ_S3MzBBI8fY6g /127.0.0.1      a               1            3             orders:0'
  stderr: []
- group: mailers
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           #MEMBERS'
  - 'mailers         127.0.0.1:21820  (1)      Stable          1'
  stderr: []
- group: mailers
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           GROUP-EPOCH  ASSIGNMENT-EPOCH  #MEMBERS'
  - 'mailers         127.0.0.1:21820  (1)      Stable          3            3                 1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 17723
