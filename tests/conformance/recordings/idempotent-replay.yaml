# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 6880522cf97ea725df34a6c7f6436012a6423711ec822340aeb1940410120ab5
events:
- {at: 0, consumer: a, event: started}
- {at: 57, consumer: a, event: join}
- {at: 71, consumer: a, event: member-id-required, member: a-f1be0ba9-041f-4f29-bbee-b8375f8102bf}
- {at: 73, consumer: a, event: join}
- {at: 75, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3076, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3079, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-f1be0ba9-041f-4f29-bbee-b8375f8102bf}
- {at: 3084, group: billing, event: state, state: Stable, generation: 1}
- {at: 3089, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 3107, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 11546, consumer: a, event: killed}
- {at: 12551, consumer: a, event: started}
- {at: 12583, consumer: a, event: join}
- {at: 12591, consumer: a, event: member-id-required, member: a-c2ae240a-bbd7-4866-8bdd-f255697573a2}
- {at: 12592, consumer: a, event: join}
- {at: 12595, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 17637, group: billing, event: expired, member: a-f1be0ba9-041f-4f29-bbee-b8375f8102bf}
- {at: 17637, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 17638, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-c2ae240a-bbd7-4866-8bdd-f255697573a2}
- {at: 17642, group: billing, event: state, state: Stable, generation: 2}
- {at: 17647, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 17666, consumer: a, event: reset, partition: orders-0, offset: 0}
commits:
- {at: 22652, until: 22652, consumer: a, count: 1, offsets: {orders-0: 500}}
processed:
- {at: 3153, until: 11490, consumer: a, partition: orders-0, first: 0, end: 398}
- {at: 17680, until: 18677, consumer: a, partition: orders-0, first: 0, end: 500}
log_end: {orders-0: 500}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 500}, records: {processed: 500, duplicates: 398, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 48}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          500             500             0               a-c2ae240a-bbd7-4866-8bdd-f255697573a2 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               500             500             0               a-c2ae240a-bbd7-4866-8bdd-f255697573a2 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-c2ae240a-bbd7-4866-8bdd-f255697573a2 /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-c2ae240a-bbd7-4866-8bdd-f255697573a2 /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:29296  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:29296  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 40289
