# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: cb58a8419e46edb35c2d3f7d14868ed20055b84ddad1225503634e0b3c589372
topic_ids: {orders: Ru1lMonuQHqnCjF2tOixrg}
events:
- {at: 0, consumer: a, event: started}
- {at: 63, consumer: a, event: join}
- {at: 71, consumer: a, event: member-id-required, member: a-3d04a2d3-b32b-485e-84b6-bc88e6e8102f}
- {at: 71, consumer: a, event: join}
- {at: 72, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3074, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3075, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-3d04a2d3-b32b-485e-84b6-bc88e6e8102f}
- {at: 3078, group: billing, event: state, state: Stable, generation: 1}
- {at: 3082, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 3096, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 5051, consumer: a, event: exception, name: RuntimeException}
commits:
- {at: 8095, until: 8095, consumer: a, count: 1, offsets: {orders-0: 40}}
processed:
- {at: 3210, until: 5009, consumer: a, partition: orders-0, first: 0, end: 19}
- {at: 5152, until: 7053, consumer: a, partition: orders-0, first: 20, end: 40}
log_start: {}
log_end: {orders-0: 40}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 40}, records: {processed: 39, duplicates: 0, duplicate_effects: 0, lost: 1, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          40              40              0               a-3d04a2d3-b32b-485e-84b6-bc88e6e8102f /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               40              40              0               a-3d04a2d3-b32b-485e-84b6-bc88e6e8102f /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-3d04a2d3-b32b-485e-84b6-bc88e6e8102f /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-3d04a2d3-b32b-485e-84b6-bc88e6e8102f /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:27007  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:27007  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 26826
