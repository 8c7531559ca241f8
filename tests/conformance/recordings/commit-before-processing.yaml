# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 9d4c7d5a360c0f91f169975bb8d3d25f821bd74812ce7b16a76862f3a465953f
events:
- {at: 0, consumer: a, event: started}
- {at: 58, consumer: a, event: join}
- {at: 69, consumer: a, event: member-id-required, member: a-2df88b91-0bf4-4a54-a695-6648a5b832e9}
- {at: 69, consumer: a, event: join}
- {at: 78, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3085, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-2df88b91-0bf4-4a54-a695-6648a5b832e9}
- {at: 3090, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 3092, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3092, group: billing, event: state, state: Stable, generation: 1}
- {at: 3099, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 11517, consumer: a, event: killed}
- {at: 12550, consumer: a, event: started}
- {at: 12586, consumer: a, event: join}
- {at: 12595, consumer: a, event: member-id-required, member: a-a5f3a84c-e70a-4139-a09b-a2f23a361862}
- {at: 12595, consumer: a, event: join}
- {at: 12596, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 17639, group: billing, event: expired, member: a-2df88b91-0bf4-4a54-a695-6648a5b832e9}
- {at: 17639, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 17641, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-a5f3a84c-e70a-4139-a09b-a2f23a361862}
- {at: 17643, group: billing, event: state, state: Stable, generation: 2}
- {at: 17646, consumer: a, event: assigned, partitions: [orders-0]}
commits:
- {at: 3114, until: 3114, consumer: a, count: 1, offsets: {orders-0: 500}}
processed:
- {at: 3135, until: 11493, consumer: a, partition: orders-0, first: 0, end: 399}
log_end: {orders-0: 500}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 500}, records: {processed: 399, duplicates: 0, duplicate_effects: 0, lost: 101, skipped: 0, pending: 0}, pace: 47}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          500             500             0               a-a5f3a84c-e70a-4139-a09b-a2f23a361862 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               500             500             0               a-a5f3a84c-e70a-4139-a09b-a2f23a361862 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-a5f3a84c-e70a-4139-a09b-a2f23a361862 /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-a5f3a84c-e70a-4139-a09b-a2f23a361862 /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:23602  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:23602  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 34623
