# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 66b1348b2bd383de3e10f74a7cd5ad540b7dbb958f4550d5048973451f944ec9
events:
- {at: 0, consumer: a, event: started}
- {at: 34, consumer: a, event: join}
- {at: 37, consumer: a, event: member-id-required, member: a-dda1d690-e1ae-4e21-8373-dc761e433a07}
- {at: 37, consumer: a, event: join}
- {at: 39, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1001, consumer: b, event: started}
- {at: 1018, consumer: b, event: join}
- {at: 1022, consumer: b, event: member-id-required, member: b-bcf02aab-650b-4595-9fd1-81b9622463ce}
- {at: 1023, consumer: b, event: join}
- {at: 6040, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6042, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-dda1d690-e1ae-4e21-8373-dc761e433a07}
- {at: 6044, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-bcf02aab-650b-4595-9fd1-81b9622463ce}
- {at: 6046, group: billing, event: state, state: Stable, generation: 1}
- {at: 6051, consumer: b, event: assigned, partitions: [orders-2]}
- {at: 6052, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 6064, consumer: b, event: reset, partition: orders-2, offset: 0}
- {at: 6086, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6087, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 10550, consumer: c, event: started}
- {at: 10582, consumer: c, event: join}
- {at: 10589, consumer: c, event: member-id-required, member: c-c007f30d-7920-42b2-b3e9-59500bdd765d}
- {at: 10590, consumer: c, event: join}
- {at: 10592, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 11051, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 11067, consumer: b, event: revoked, partitions: [orders-2]}
- {at: 11067, consumer: b, event: join}
- {at: 11179, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 20570, consumer: a, event: revoked, partitions: [orders-0, orders-1]}
- {at: 20571, consumer: a, event: join}
- {at: 20572, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 20575, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-dda1d690-e1ae-4e21-8373-dc761e433a07}
- {at: 20577, consumer: b, event: joined, generation: 2, assignor: range, role: follower, member: b-bcf02aab-650b-4595-9fd1-81b9622463ce}
- {at: 20577, consumer: c, event: joined, generation: 2, assignor: range, role: follower, member: c-c007f30d-7920-42b2-b3e9-59500bdd765d}
- {at: 20578, group: billing, event: state, state: Stable, generation: 2}
- {at: 20581, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 20585, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 20585, consumer: c, event: assigned, partitions: [orders-2]}
commits:
- {at: 6689, until: 6689, consumer: b, count: 1, offsets: {orders-2: 5}}
- {at: 7308, until: 7308, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5}}
- {at: 20569, until: 20569, consumer: a, count: 1, offsets: {orders-0: 105, orders-1: 5}}
- {at: 21843, until: 21843, consumer: c, count: 1, offsets: {orders-2: 15}}
processed:
- {at: 6201, until: 6682, consumer: b, partition: orders-2, first: 0, end: 5}
- {at: 6223, until: 11086, consumer: a, partition: orders-0, first: 0, end: 26}
- {at: 6824, until: 7303, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 11205, until: 20566, consumer: a, partition: orders-0, first: 26, end: 105}
- {at: 20756, until: 21836, consumer: c, partition: orders-2, first: 5, end: 15}
log_end: {orders-0: 105, orders-1: 5, orders-2: 15}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 105, orders-1: 5, orders-2: 15}, records: {processed: 125, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 8}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          2          15              15              0               c-c007f30d-7920-42b2-b3e9-59500bdd765d /127.0.0.1      c'
  - 'billing         orders          0          105             105             0               a-dda1d690-e1ae-4e21-8373-dc761e433a07 /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               b-bcf02aab-650b-4595-9fd1-81b9622463ce /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          2          0               15              15              0               c-c007f30d-7920-42b2-b3e9-59500bdd765d /127.0.0.1      c'
  - 'billing         orders          0          0               105             105             0               a-dda1d690-e1ae-4e21-8373-dc761e433a07 /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               b-bcf02aab-650b-4595-9fd1-81b9622463ce /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         c-c007f30d-7920-42b2-b3e9-59500bdd765d /127.0.0.1      c               1               '
  - 'billing         a-dda1d690-e1ae-4e21-8373-dc761e433a07 /127.0.0.1      a               1               '
  - 'billing         b-bcf02aab-650b-4595-9fd1-81b9622463ce /127.0.0.1      b               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         c-c007f30d-7920-42b2-b3e9-59500bdd765d /127.0.0.1      c               1               -               orders:2             -               -                   '
  - 'billing         a-dda1d690-e1ae-4e21-8373-dc761e433a07 /127.0.0.1      a               1               -               orders:0             -               -                   '
  - 'billing         b-bcf02aab-650b-4595-9fd1-81b9622463ce /127.0.0.1      b               1               -               orders:1             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:29528  (1)      range                Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:29528  (1)      range                Stable               -               -                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 41248
