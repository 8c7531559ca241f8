# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 1a0fe4f39b96a9711b74f98899e2f0a2347117b97f2ae7366a94211cc054afcc
topic_ids: {orders: 7JXkUrIZSzmzHhhH2TIZ3A}
events:
- {at: 7, consumer: a, event: started}
- {at: 232, consumer: a, event: join}
- {at: 293, consumer: a, event: member-id-required, member: a-0ae3e8a8-efe6-453b-a3b4-f9ac686cc85d}
- {at: 293, consumer: a, event: join}
- {at: 364, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1359, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 1361, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-0ae3e8a8-efe6-453b-a3b4-f9ac686cc85d}
- {at: 1365, group: billing, event: state, state: Stable, generation: 1}
- {at: 1372, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 1404, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 1405, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 1410, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 1410, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 1419, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 1419, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 17997, group: billing, event: loaded, members: 1, broker: 2}
commits:
- {at: 18481, until: 18481, consumer: a, count: 1, offsets: {orders-0: 7, orders-2: 7, orders-3: 7, orders-5: 7}}
- {at: 23414, until: 23414, consumer: a, count: 1, offsets: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 7, orders-4: 7, orders-5: 7}}
- {at: 28414, until: 28414, consumer: a, count: 1, offsets: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 7, orders-4: 7, orders-5: 7}}
- {at: 33416, until: 33416, consumer: a, count: 1, offsets: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 7, orders-4: 7, orders-5: 7}}
processed:
- {at: 1450, until: 11825, consumer: a, partition: orders-0, first: 0, end: 7}
- {at: 1498, until: 12869, consumer: a, partition: orders-3, first: 0, end: 7}
- {at: 1571, until: 18955, consumer: a, partition: orders-1, first: 0, end: 7}
- {at: 1621, until: 11845, consumer: a, partition: orders-2, first: 0, end: 7}
- {at: 1675, until: 18975, consumer: a, partition: orders-4, first: 0, end: 7}
- {at: 1720, until: 12889, consumer: a, partition: orders-5, first: 0, end: 7}
log_start: {}
log_end: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 7, orders-4: 7, orders-5: 7}
groups:
- {group: billing, coordinator: 2, committed: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 7, orders-4: 7, orders-5: 7}, records: {processed: 42, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 4}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          7               7               0               a-0ae3e8a8-efe6-453b-a3b4-f9ac686cc85d /127.0.0.1      a'
  - 'billing         orders          1          7               7               0               a-0ae3e8a8-efe6-453b-a3b4-f9ac686cc85d /127.0.0.1      a'
  - 'billing         orders          2          7               7               0               a-0ae3e8a8-efe6-453b-a3b4-f9ac686cc85d /127.0.0.1      a'
  - 'billing         orders          3          7               7               0               a-0ae3e8a8-efe6-453b-a3b4-f9ac686cc85d /127.0.0.1      a'
  - 'billing         orders          4          7               7               0               a-0ae3e8a8-efe6-453b-a3b4-f9ac686cc85d /127.0.0.1      a'
  - 'billing         orders          5          7               7               0               a-0ae3e8a8-efe6-453b-a3b4-f9ac686cc85d /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               7               7               0               a-0ae3e8a8-efe6-453b-a3b4-f9ac686cc85d /127.0.0.1      a'
  - 'billing         orders          1          1               7               7               0               a-0ae3e8a8-efe6-453b-a3b4-f9ac686cc85d /127.0.0.1      a'
  - 'billing         orders          2          0               7               7               0               a-0ae3e8a8-efe6-453b-a3b4-f9ac686cc85d /127.0.0.1      a'
  - 'billing         orders          3          0               7               7               0               a-0ae3e8a8-efe6-453b-a3b4-f9ac686cc85d /127.0.0.1      a'
  - 'billing         orders          4          1               7               7               0               a-0ae3e8a8-efe6-453b-a3b4-f9ac686cc85d /127.0.0.1      a'
  - 'billing         orders          5          0               7               7               0               a-0ae3e8a8-efe6-453b-a3b4-f9ac686cc85d /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-0ae3e8a8-efe6-453b-a3b4-f9ac686cc85d /127.0.0.1      a               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-0ae3e8a8-efe6-453b-a3b4-f9ac686cc85d /127.0.0.1      a               6               -               orders:0,1,2,3,4,5   -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:20626  (2)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:20626  (2)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 47131
