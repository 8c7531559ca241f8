# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 54cc63214924999aa756ab0017adaa237dae9f3d3274ea0c759c319968d089e8
events:
- {at: 5, consumer: a, event: started}
- {at: 444, consumer: a, event: join}
- {at: 467, consumer: a, event: member-id-required, member: a-30f5d9dd-b018-47af-b609-8467b311a205}
- {at: 477, consumer: a, event: join}
- {at: 492, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1167, consumer: b, event: join}
- {at: 1174, consumer: b, event: member-id-required, member: b-c84b9576-409d-40f6-ad93-f88cabf88245}
- {at: 1180, consumer: b, event: join}
- {at: 6493, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6501, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-c84b9576-409d-40f6-ad93-f88cabf88245}
- {at: 6503, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-30f5d9dd-b018-47af-b609-8467b311a205}
- {at: 6508, group: billing, event: state, state: Stable, generation: 1}
- {at: 6515, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6520, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6589, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6606, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6606, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6622, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6622, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6622, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 10565, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 10565, consumer: b, event: leave}
- {at: 10568, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 10734, consumer: b, event: stopped}
- {at: 12519, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 12580, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 12580, group: billing, event: state, state: Stable, generation: 2}
- {at: 12583, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 12583, consumer: a, event: join}
- {at: 12584, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-30f5d9dd-b018-47af-b609-8467b311a205}
- {at: 12584, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
commits:
- {at: 10562, until: 10562, consumer: b, count: 1, offsets: {orders-3: 35, orders-4: 35, orders-5: 35}}
- {at: 11562, until: 11562, consumer: a, count: 1, offsets: {orders-0: 39, orders-1: 39, orders-2: 38}}
- {at: 12583, until: 12583, consumer: a, count: 1, offsets: {orders-0: 42, orders-1: 42, orders-2: 41}}
- {at: 17577, until: 17577, consumer: a, count: 1, offsets: {orders-0: 50, orders-1: 50, orders-2: 50, orders-3: 50, orders-4: 50, orders-5: 50}}
processed:
- {at: 6746, until: 12430, consumer: a, partition: orders-0, first: 0, end: 42}
- {at: 6861, until: 10433, consumer: b, partition: orders-3, first: 0, end: 35}
- {at: 6970, until: 12446, consumer: a, partition: orders-1, first: 0, end: 42}
- {at: 7074, until: 10526, consumer: b, partition: orders-4, first: 0, end: 35}
- {at: 7189, until: 12230, consumer: a, partition: orders-2, first: 0, end: 41}
- {at: 7284, until: 10534, consumer: b, partition: orders-5, first: 0, end: 35}
- {at: 12638, until: 14926, consumer: a, partition: orders-2, first: 41, end: 50}
- {at: 12649, until: 14936, consumer: a, partition: orders-3, first: 35, end: 50}
- {at: 12721, until: 15029, consumer: a, partition: orders-4, first: 35, end: 50}
- {at: 12779, until: 15038, consumer: a, partition: orders-5, first: 35, end: 50}
- {at: 12882, until: 14837, consumer: a, partition: orders-0, first: 42, end: 50}
- {at: 12893, until: 14847, consumer: a, partition: orders-1, first: 42, end: 50}
log_end: {orders-0: 50, orders-1: 50, orders-2: 50, orders-3: 50, orders-4: 50, orders-5: 50}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 50, orders-1: 50, orders-2: 50, orders-3: 50, orders-4: 50, orders-5: 50}, records: {processed: 300, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          50              50              0               a-30f5d9dd-b018-47af-b609-8467b311a205 /127.0.0.1      a'
  - 'billing         orders          1          50              50              0               a-30f5d9dd-b018-47af-b609-8467b311a205 /127.0.0.1      a'
  - 'billing         orders          2          50              50              0               a-30f5d9dd-b018-47af-b609-8467b311a205 /127.0.0.1      a'
  - 'billing         orders          3          50              50              0               a-30f5d9dd-b018-47af-b609-8467b311a205 /127.0.0.1      a'
  - 'billing         orders          4          50              50              0               a-30f5d9dd-b018-47af-b609-8467b311a205 /127.0.0.1      a'
  - 'billing         orders          5          50              50              0               a-30f5d9dd-b018-47af-b609-8467b311a205 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               50              50              0               a-30f5d9dd-b018-47af-b609-8467b311a205 /127.0.0.1      a'
  - 'billing         orders          1          0               50              50              0               a-30f5d9dd-b018-47af-b609-8467b311a205 /127.0.0.1      a'
  - 'billing         orders          2          0               50              50              0               a-30f5d9dd-b018-47af-b609-8467b311a205 /127.0.0.1      a'
  - 'billing         orders          3          0               50              50              0               a-30f5d9dd-b018-47af-b609-8467b311a205 /127.0.0.1      a'
  - 'billing         orders          4          0               50              50              0               a-30f5d9dd-b018-47af-b609-8467b311a205 /127.0.0.1      a'
  - 'billing         orders          5          0               50              50              0               a-30f5d9dd-b018-47af-b609-8467b311a205 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-30f5d9dd-b018-47af-b609-8467b311a205 /127.0.0.1      a               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-30f5d9dd-b018-47af-b609-8467b311a205 /127.0.0.1      a               6               -               orders:0,1,2,3,4,5   -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:29525  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:29525  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 62576
