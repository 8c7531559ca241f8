# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 2d6d03dfae2fe7be85cbe51f410645870c6f88e9ae6f4b634973c01ca58dd5b0
topic_ids: {orders: D4e6VcZJRW6mZnJ7d912CQ}
events:
- {at: 0, consumer: a, event: started}
- {at: 157, consumer: a, event: join}
- {at: 166, consumer: a, event: member-id-required, member: a-0-ca2dbfce-0017-44ac-83e7-b70b4d12a707}
- {at: 167, consumer: a, event: join}
- {at: 168, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1133, consumer: b, event: join}
- {at: 1139, consumer: b, event: member-id-required, member: b-0-6b3ff38e-a587-4f4c-9cca-996ae76c75d8}
- {at: 1140, consumer: b, event: join}
- {at: 6171, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6175, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-0-6b3ff38e-a587-4f4c-9cca-996ae76c75d8}
- {at: 6176, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-0-ca2dbfce-0017-44ac-83e7-b70b4d12a707}
- {at: 6178, group: billing, event: state, state: Stable, generation: 1}
- {at: 6189, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6191, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 6197, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6198, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 9169, consumer: a, event: killed}
- {at: 15603, group: billing, event: expired, member: a-0-ca2dbfce-0017-44ac-83e7-b70b4d12a707}
- {at: 15603, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 16202, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 16246, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 16246, group: billing, event: state, state: Stable, generation: 2}
- {at: 16248, consumer: b, event: revoked, partitions: [orders-1]}
- {at: 16252, consumer: b, event: join}
- {at: 16252, consumer: b, event: joined, generation: 2, assignor: range, role: leader, member: b-0-6b3ff38e-a587-4f4c-9cca-996ae76c75d8}
- {at: 16302, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 16304, consumer: b, event: assigned, partitions: [orders-0, orders-1]}
commits:
- {at: 7264, until: 8083, consumer: a, count: 5, offsets: {orders-0: 5}}
- {at: 8288, until: 9104, consumer: a, count: 5, offsets: {orders-0: 10}}
- {at: 16527, until: 17151, consumer: b, count: 4, offsets: {orders-0: 14}}
processed:
- {at: 7261, until: 9101, consumer: a, partition: orders-0, first: 0, end: 10}
- {at: 16517, until: 17139, consumer: b, partition: orders-0, first: 10, end: 14}
log_start: {}
log_end: {orders-0: 14, orders-1: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 14}, records: {processed: 14, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 3}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          14              14              0               b-0-6b3ff38e-a587-4f4c-9cca-996ae76c75d8 /127.0.0.1      b-0'
  - 'billing         orders          1          -               0               -               b-0-6b3ff38e-a587-4f4c-9cca-996ae76c75d8 /127.0.0.1      b-0'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          0               14              14              0               b-0-6b3ff38e-a587-4f4c-9cca-996ae76c75d8 /127.0.0.1      b-0'
  - 'billing         orders          1          -               -               0               -               b-0-6b3ff38e-a587-4f4c-9cca-996ae76c75d8 /127.0.0.1      b-0'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-0-6b3ff38e-a587-4f4c-9cca-996ae76c75d8 /127.0.0.1      b-0             2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-0-6b3ff38e-a587-4f4c-9cca-996ae76c75d8 /127.0.0.1      b-0             2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:22378  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:22378  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 32750
