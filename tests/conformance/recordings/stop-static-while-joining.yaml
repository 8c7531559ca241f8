# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: d0c4e993490ca32ce07a5c3c8225e4d3f3439ebee4b154ec9d7b9e900565f53e
events:
- {at: 0, consumer: a, event: started}
- {at: 53, consumer: a, event: join}
- {at: 60, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1001, consumer: b, event: started}
- {at: 1055, consumer: b, event: join}
- {at: 6061, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6069, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-13b12a8c-7f21-4c18-8b28-54dec87a8f8a}
- {at: 6070, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-19837588-6e47-4d62-a80f-db5cfa69d787}
- {at: 6087, group: billing, event: state, state: Stable, generation: 1}
- {at: 6096, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6102, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6189, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6198, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6198, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 6207, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6229, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6229, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 9550, consumer: c, event: started}
- {at: 9596, consumer: c, event: join}
- {at: 9603, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 10078, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 10113, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 10113, consumer: b, event: join}
- {at: 10264, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 16565, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 16566, consumer: a, event: join}
- {at: 16572, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 16574, consumer: b, event: joined, generation: 2, assignor: range, role: follower, member: b-13b12a8c-7f21-4c18-8b28-54dec87a8f8a}
- {at: 16579, consumer: c, event: joined, generation: 2, assignor: range, role: follower, member: c-6912da90-cf8e-4eee-94c4-842d54ae84b7}
- {at: 16580, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-19837588-6e47-4d62-a80f-db5cfa69d787}
- {at: 16586, group: billing, event: state, state: Stable, generation: 2}
- {at: 16604, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 16609, consumer: c, event: assigned, partitions: [orders-4, orders-5]}
- {at: 16620, consumer: b, event: stopped}
- {at: 19127, consumer: b, event: started}
- {at: 19245, consumer: b, event: join}
- {at: 19263, consumer: b, event: joined, generation: 2, assignor: range, role: follower, member: b-088f5762-ffff-4139-b75a-d31b592d8ca3}
- {at: 19273, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
commits:
- {at: 10112, until: 10112, consumer: b, count: 1, offsets: {orders-3: 27, orders-4: 26, orders-5: 26}}
- {at: 16564, until: 16564, consumer: a, count: 1, offsets: {orders-0: 27, orders-1: 27, orders-2: 27}}
- {at: 21601, until: 21601, consumer: a, count: 1, offsets: {orders-0: 27, orders-1: 27}}
- {at: 21605, until: 21605, consumer: c, count: 1, offsets: {orders-4: 26, orders-5: 26}}
- {at: 24294, until: 24294, consumer: b, count: 1, offsets: {orders-2: 27, orders-3: 27}}
- {at: 26602, until: 26602, consumer: a, count: 1, offsets: {orders-0: 27, orders-1: 27}}
- {at: 26607, until: 26607, consumer: c, count: 1, offsets: {orders-4: 26, orders-5: 26}}
processed:
- {at: 6282, until: 8035, consumer: b, partition: orders-3, first: 0, end: 27}
- {at: 6300, until: 7927, consumer: a, partition: orders-0, first: 0, end: 27}
- {at: 6479, until: 7833, consumer: b, partition: orders-4, first: 0, end: 26}
- {at: 6501, until: 7940, consumer: a, partition: orders-1, first: 0, end: 27}
- {at: 6679, until: 7842, consumer: b, partition: orders-5, first: 0, end: 26}
- {at: 6711, until: 8045, consumer: a, partition: orders-2, first: 0, end: 27}
log_end: {orders-0: 27, orders-1: 27, orders-2: 27, orders-3: 27, orders-4: 26, orders-5: 26}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 27, orders-1: 27, orders-2: 27, orders-3: 27, orders-4: 26, orders-5: 26}, records: {processed: 160, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 21}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          4          26              26              0               c-6912da90-cf8e-4eee-94c4-842d54ae84b7 /127.0.0.1      c'
  - 'billing         orders          5          26              26              0               c-6912da90-cf8e-4eee-94c4-842d54ae84b7 /127.0.0.1      c'
  - 'billing         orders          2          27              27              0               b-088f5762-ffff-4139-b75a-d31b592d8ca3 /127.0.0.1      b'
  - 'billing         orders          3          27              27              0               b-088f5762-ffff-4139-b75a-d31b592d8ca3 /127.0.0.1      b'
  - 'billing         orders          0          27              27              0               a-19837588-6e47-4d62-a80f-db5cfa69d787 /127.0.0.1      a'
  - 'billing         orders          1          27              27              0               a-19837588-6e47-4d62-a80f-db5cfa69d787 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          4          0               26              26              0               c-6912da90-cf8e-4eee-94c4-842d54ae84b7 /127.0.0.1      c'
  - 'billing         orders          5          0               26              26              0               c-6912da90-cf8e-4eee-94c4-842d54ae84b7 /127.0.0.1      c'
  - 'billing         orders          2          0               27              27              0               b-088f5762-ffff-4139-b75a-d31b592d8ca3 /127.0.0.1      b'
  - 'billing         orders          3          0               27              27              0               b-088f5762-ffff-4139-b75a-d31b592d8ca3 /127.0.0.1      b'
  - 'billing         orders          0          0               27              27              0               a-19837588-6e47-4d62-a80f-db5cfa69d787 /127.0.0.1      a'
  - 'billing         orders          1          0               27              27              0               a-19837588-6e47-4d62-a80f-db5cfa69d787 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         c-6912da90-cf8e-4eee-94c4-842d54ae84b7 c                 /127.0.0.1      c               2               '
  - 'billing         b-088f5762-ffff-4139-b75a-d31b592d8ca3 b                 /127.0.0.1      b               2               '
  - 'billing         a-19837588-6e47-4d62-a80f-db5cfa69d787 a                 /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         c-6912da90-cf8e-4eee-94c4-842d54ae84b7 c                 /127.0.0.1      c               2               -               orders:4,5           -               -                   '
  - 'billing         b-088f5762-ffff-4139-b75a-d31b592d8ca3 b                 /127.0.0.1      b               2               -               orders:2,3           -               -                   '
  - 'billing         a-19837588-6e47-4d62-a80f-db5cfa69d787 a                 /127.0.0.1      a               2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21869  (1)      range                Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21869  (1)      range                Stable               -               -                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 42597
