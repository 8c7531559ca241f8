# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: dda6274f993e9e0f71acd34b80b304add6a2cd39da34b4c86a405a71dc462770
topic_ids: {orders: cxQDOz0NS1yk6Xz0ZJTg1Q}
events:
- {at: 1, consumer: a, event: started}
- {at: 57, consumer: a, event: join}
- {at: 63, consumer: a, event: member-id-required, member: a-2be517e9-7abe-47ea-b1c7-48ae53908810}
- {at: 66, consumer: a, event: join}
- {at: 67, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 400, consumer: b, event: started}
- {at: 422, consumer: b, event: join}
- {at: 425, consumer: b, event: member-id-required, member: b-491eafa8-67c7-4857-84a3-b2848adee5d4}
- {at: 425, consumer: b, event: join}
- {at: 2076, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 2076, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: leader, member: a-2be517e9-7abe-47ea-b1c7-48ae53908810}
- {at: 2077, consumer: b, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: b-491eafa8-67c7-4857-84a3-b2848adee5d4}
- {at: 2094, group: billing, event: state, state: Stable, generation: 1}
- {at: 2103, consumer: b, event: assigned, partitions: [orders-1, orders-3, orders-5]}
- {at: 2103, consumer: a, event: assigned, partitions: [orders-0, orders-2, orders-4]}
- {at: 2135, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 2136, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 2136, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 2136, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 2136, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 2143, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 5018, consumer: a, event: revoked, partitions: [orders-0, orders-2, orders-4]}
- {at: 5018, consumer: a, event: leave}
- {at: 5020, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 5211, consumer: a, event: stopped}
- {at: 6679, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 6712, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 6715, consumer: b, event: join}
- {at: 6716, consumer: b, event: joined, generation: 2, assignor: cooperative-sticky, role: leader, member: b-491eafa8-67c7-4857-84a3-b2848adee5d4}
- {at: 6746, group: billing, event: state, state: Stable, generation: 2}
- {at: 6764, consumer: b, event: assigned, partitions: [orders-0, orders-2, orders-4]}
- {at: 8516, consumer: a, event: started}
- {at: 8566, consumer: a, event: join, member: j9BDSay3SI6IKy7PUXCVWg}
- {at: 8592, group: billing, event: converted, name: consumer}
- {at: 8592, group: billing, event: group-epoch, epoch: 3}
- {at: 8592, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {b-491eafa8-67c7-4857-84a3-b2848adee5d4: [orders-0, orders-1, orders-2], j9BDSay3SI6IKy7PUXCVWg: [orders-3, orders-4, orders-5]}}
- {at: 8602, group: billing, event: reconciled, member: j9BDSay3SI6IKy7PUXCVWg, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 8781, consumer: a, event: assigned, partitions: []}
- {at: 9014, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 9027, consumer: b, event: join}
- {at: 9036, group: billing, event: reconciled, member: b-491eafa8-67c7-4857-84a3-b2848adee5d4, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3, orders-4, orders-5]}
- {at: 9059, consumer: b, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: b-491eafa8-67c7-4857-84a3-b2848adee5d4}
- {at: 9074, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 9077, consumer: b, event: assigned, partitions: []}
- {at: 9109, consumer: b, event: join}
- {at: 9115, group: billing, event: reconciled, member: b-491eafa8-67c7-4857-84a3-b2848adee5d4, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 9141, consumer: b, event: joined, generation: 3, assignor: cooperative-sticky, role: follower, member: b-491eafa8-67c7-4857-84a3-b2848adee5d4}
- {at: 9168, consumer: b, event: assigned, partitions: []}
- {at: 10784, group: billing, event: reconciled, member: j9BDSay3SI6IKy7PUXCVWg, epoch: 3, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 10968, consumer: a, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 15608, consumer: b, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 15608, consumer: b, event: leave}
- {at: 15609, group: billing, event: group-epoch, epoch: 4}
- {at: 16079, consumer: b, event: stopped}
- {at: 16971, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {j9BDSay3SI6IKy7PUXCVWg: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 16972, group: billing, event: reconciled, member: j9BDSay3SI6IKy7PUXCVWg, epoch: 4, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 17088, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 19380, consumer: b, event: started}
- {at: 19399, consumer: b, event: join, member: bum0R3KpQGelXUgZZ90ghw}
- {at: 19411, group: billing, event: group-epoch, epoch: 5}
- {at: 19411, group: billing, event: target, epoch: 5, assignor: uniform, assignment: {bum0R3KpQGelXUgZZ90ghw: [orders-3, orders-4, orders-5], j9BDSay3SI6IKy7PUXCVWg: [orders-0, orders-1, orders-2]}}
- {at: 19412, group: billing, event: reconciled, member: bum0R3KpQGelXUgZZ90ghw, epoch: 5, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 19600, consumer: b, event: assigned, partitions: []}
- {at: 21091, group: billing, event: reconciled, member: j9BDSay3SI6IKy7PUXCVWg, epoch: 4, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3, orders-4, orders-5]}
- {at: 21114, consumer: a, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 21216, consumer: a, event: assigned, partitions: []}
- {at: 21218, group: billing, event: reconciled, member: j9BDSay3SI6IKy7PUXCVWg, epoch: 5, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 21602, group: billing, event: reconciled, member: bum0R3KpQGelXUgZZ90ghw, epoch: 5, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 21800, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
commits:
- {at: 5011, until: 5011, consumer: a, count: 1, offsets: {orders-0: 5, orders-2: 5, orders-4: 5}}
- {at: 6715, until: 6715, consumer: b, count: 1, offsets: {orders-1: 5, orders-3: 5, orders-5: 5}}
- {at: 9027, until: 9027, consumer: b, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 9100, until: 9100, consumer: b, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 14185, until: 14185, consumer: b, count: 1, offsets: {orders-0: 7, orders-1: 7, orders-2: 7}}
- {at: 15607, until: 15607, consumer: b, count: 1, offsets: {orders-0: 7, orders-1: 7, orders-2: 7}}
- {at: 15976, until: 15976, consumer: a, count: 1, offsets: {orders-3: 7, orders-4: 7, orders-5: 7}}
- {at: 16990, until: 16990, consumer: a, count: 1, offsets: {orders-3: 7, orders-4: 7, orders-5: 7}}
- {at: 21106, until: 21106, consumer: a, count: 1, offsets: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 7, orders-4: 7, orders-5: 7}}
- {at: 26224, until: 26224, consumer: a, count: 1, offsets: {orders-0: 7, orders-1: 7, orders-2: 7}}
- {at: 26859, until: 26859, consumer: b, count: 1, offsets: {orders-3: 7, orders-4: 7, orders-5: 7}}
processed:
- {at: 2179, until: 2222, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 2180, until: 2207, consumer: b, partition: orders-1, first: 0, end: 5}
- {at: 2222, until: 2256, consumer: b, partition: orders-3, first: 0, end: 5}
- {at: 2224, until: 2265, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 2269, until: 2307, consumer: b, partition: orders-5, first: 0, end: 5}
- {at: 2276, until: 2314, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 13049, until: 13059, consumer: b, partition: orders-0, first: 5, end: 7}
- {at: 13056, until: 13063, consumer: a, partition: orders-3, first: 5, end: 7}
- {at: 13065, until: 13074, consumer: b, partition: orders-1, first: 5, end: 7}
- {at: 13070, until: 13080, consumer: a, partition: orders-4, first: 5, end: 7}
- {at: 13084, until: 13095, consumer: b, partition: orders-2, first: 5, end: 7}
- {at: 13089, until: 13099, consumer: a, partition: orders-5, first: 5, end: 7}
log_start: {}
log_end: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 7, orders-4: 7, orders-5: 7}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 7, orders-4: 7, orders-5: 7}, records: {processed: 42, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 12}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          3          7               7               0               bum0R3KpQGelXUgZZ90ghw /127.0.0.1      b'
  - 'billing         orders          4          7               7               0               bum0R3KpQGelXUgZZ90ghw /127.0.0.1      b'
  - 'billing         orders          5          7               7               0               bum0R3KpQGelXUgZZ90ghw /127.0.0.1      b'
  - 'billing         orders          0          7               7               0               j9BDSay3SI6IKy7PUXCVWg /127.0.0.1      a'
  - 'billing         orders          1          7               7               0               j9BDSay3SI6IKy7PUXCVWg /127.0.0.1      a'
  - 'billing         orders          2          7               7               0               j9BDSay3SI6IKy7PUXCVWg /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          3          0               7               7               0               bum0R3KpQGelXUgZZ90ghw /127.0.0.1      b'
  - 'billing         orders          4          0               7               7               0               bum0R3KpQGelXUgZZ90ghw /127.0.0.1      b'
  - 'billing         orders          5          0               7               7               0               bum0R3KpQGelXUgZZ90ghw /127.0.0.1      b'
  - 'billing         orders          0          0               7               7               0               j9BDSay3SI6IKy7PUXCVWg /127.0.0.1      a'
  - 'billing         orders          1          0               7               7               0               j9BDSay3SI6IKy7PUXCVWg /127.0.0.1      a'
  - 'billing         orders          2          0               7               7               0               j9BDSay3SI6IKy7PUXCVWg /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         bum0R3KpQGelXUgZZ90ghw /127.0.0.1      b               3               '
  - 'billing         j9BDSay3SI6IKy7PUXCVWg /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         bum0R3KpQGelXUgZZ90ghw /127.0.0.1      b               3               5               orders:3,4,5         5               orders:3,4,5        '
  - 'billing         j9BDSay3SI6IKy7PUXCVWg /127.0.0.1      a               3               5               orders:0,1,2         5               orders:0,1,2        '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:24836  (1)      uniform              Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:24836  (1)      uniform              Stable               5               5                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 40585
