# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: df0eaa4d8fb188260f6aca451233070474fb048effd3baba2c59487319da637b
events:
- {at: 0, consumer: a, event: started}
- {at: 48, consumer: a, event: join}
- {at: 56, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 57, consumer: a, event: member-id-required, member: a-29c5e3c1-44ff-4ff9-a98f-1596f74e5094}
- {at: 57, consumer: a, event: join}
- {at: 3057, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3058, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-29c5e3c1-44ff-4ff9-a98f-1596f74e5094}
- {at: 3063, group: billing, event: state, state: Stable, generation: 1}
- {at: 3066, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 11525, consumer: a, event: killed}
- {at: 12553, consumer: a, event: started}
- {at: 12622, consumer: a, event: join}
- {at: 12635, consumer: a, event: member-id-required, member: a-71c0988b-f841-4543-9d2d-804177a0ce33}
- {at: 12636, consumer: a, event: join}
- {at: 12638, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 17621, group: billing, event: expired, member: a-29c5e3c1-44ff-4ff9-a98f-1596f74e5094}
- {at: 17621, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 17622, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-71c0988b-f841-4543-9d2d-804177a0ce33}
- {at: 17625, group: billing, event: state, state: Stable, generation: 2}
- {at: 17633, consumer: a, event: assigned, partitions: [orders-0]}
commits:
- {at: 22641, until: 22641, consumer: a, count: 1, offsets: {orders-0: 500}}
processed:
- {at: 3109, until: 11488, consumer: a, partition: orders-0, first: 0, end: 400}
- {at: 17709, until: 18704, consumer: a, partition: orders-0, first: 0, end: 500}
log_end: {orders-0: 500}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 500}, records: {processed: 500, duplicates: 400, duplicate_effects: 400, lost: 0, skipped: 0, pending: 0}, pace: 48}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          500             500             0               a-71c0988b-f841-4543-9d2d-804177a0ce33 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               500             500             0               a-71c0988b-f841-4543-9d2d-804177a0ce33 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-71c0988b-f841-4543-9d2d-804177a0ce33 /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-71c0988b-f841-4543-9d2d-804177a0ce33 /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21271  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21271  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 37721
