# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 621fa8d1df68971be32b4e3f43cf995fccb73e001d65c2af6418061795c7d5e3
topic_ids: {orders: faT4VwbfRHO_ajWQIQA9mA}
events:
- {at: 10, consumer: a, event: started}
- {at: 189, consumer: a, event: join}
- {at: 219, consumer: a, event: member-id-required, member: a-ebcd2f72-8815-43a3-9aa7-29659bd3d6ee}
- {at: 222, consumer: a, event: join}
- {at: 232, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1706, consumer: b, event: started}
- {at: 2205, consumer: b, event: join}
- {at: 2271, consumer: b, event: member-id-required, member: b-c53f751e-f534-4fa0-8dc0-87a7fc772e0e}
- {at: 2276, consumer: b, event: join}
- {at: 6233, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6235, consumer: b, event: joined, generation: 1, assignor: sticky, role: follower, member: b-c53f751e-f534-4fa0-8dc0-87a7fc772e0e}
- {at: 6248, consumer: a, event: joined, generation: 1, assignor: sticky, role: leader, member: a-ebcd2f72-8815-43a3-9aa7-29659bd3d6ee}
- {at: 6265, group: billing, event: state, state: Stable, generation: 1}
- {at: 6272, consumer: a, event: assigned, partitions: [orders-0, orders-2, orders-4, orders-6]}
- {at: 6277, consumer: b, event: assigned, partitions: [orders-1, orders-3, orders-5]}
- {at: 6318, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6321, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6321, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 6321, consumer: a, event: reset, partition: orders-6, offset: 0}
- {at: 6323, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6323, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6323, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 16401, consumer: c, event: started}
- {at: 16461, consumer: c, event: join}
- {at: 16475, consumer: c, event: member-id-required, member: c-01b9435d-918c-4c7d-b14e-89e5e4369221}
- {at: 16477, consumer: c, event: join}
- {at: 16479, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 17303, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 17324, consumer: a, event: revoked, partitions: [orders-0, orders-2, orders-4, orders-6]}
- {at: 17324, consumer: a, event: join}
- {at: 17384, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 17393, consumer: b, event: revoked, partitions: [orders-1, orders-3, orders-5]}
- {at: 17395, consumer: b, event: join}
- {at: 17400, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 17407, consumer: b, event: joined, generation: 2, assignor: sticky, role: follower, member: b-c53f751e-f534-4fa0-8dc0-87a7fc772e0e}
- {at: 17409, consumer: c, event: joined, generation: 2, assignor: sticky, role: follower, member: c-01b9435d-918c-4c7d-b14e-89e5e4369221}
- {at: 17409, consumer: a, event: joined, generation: 2, assignor: sticky, role: leader, member: a-ebcd2f72-8815-43a3-9aa7-29659bd3d6ee}
- {at: 17415, group: billing, event: state, state: Stable, generation: 2}
- {at: 17427, consumer: c, event: assigned, partitions: [orders-4, orders-6]}
- {at: 17427, consumer: a, event: assigned, partitions: [orders-0, orders-2]}
- {at: 17427, consumer: b, event: assigned, partitions: [orders-1, orders-3, orders-5]}
commits:
- {at: 11278, until: 11278, consumer: a, count: 1, offsets: {orders-0: 60, orders-2: 60, orders-4: 60, orders-6: 60}}
- {at: 13507, until: 13507, consumer: b, count: 1, offsets: {orders-1: 60, orders-3: 60, orders-5: 60}}
- {at: 16277, until: 16277, consumer: a, count: 1, offsets: {orders-0: 60, orders-2: 60, orders-4: 60, orders-6: 60}}
- {at: 17324, until: 17324, consumer: a, count: 1, offsets: {orders-0: 60, orders-2: 60, orders-4: 60, orders-6: 60}}
- {at: 17393, until: 17393, consumer: b, count: 1, offsets: {orders-1: 60, orders-3: 60, orders-5: 60}}
processed:
- {at: 6347, until: 6650, consumer: a, partition: orders-0, first: 0, end: 60}
- {at: 6357, until: 6664, consumer: b, partition: orders-1, first: 0, end: 60}
- {at: 6659, until: 6955, consumer: a, partition: orders-2, first: 0, end: 60}
- {at: 6674, until: 6973, consumer: b, partition: orders-3, first: 0, end: 60}
- {at: 6961, until: 7265, consumer: a, partition: orders-4, first: 0, end: 60}
- {at: 6975, until: 7281, consumer: b, partition: orders-5, first: 0, end: 60}
- {at: 7268, until: 7573, consumer: a, partition: orders-6, first: 0, end: 60}
log_start: {}
log_end: {orders-0: 60, orders-1: 60, orders-2: 60, orders-3: 60, orders-4: 60, orders-5: 60, orders-6: 60}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 60, orders-1: 60, orders-2: 60, orders-3: 60, orders-4: 60, orders-5: 60, orders-6: 60}, records: {processed: 420, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 167}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          1          60              60              0               b-c53f751e-f534-4fa0-8dc0-87a7fc772e0e /127.0.0.1      b'
  - 'billing         orders          3          60              60              0               b-c53f751e-f534-4fa0-8dc0-87a7fc772e0e /127.0.0.1      b'
  - 'billing         orders          5          60              60              0               b-c53f751e-f534-4fa0-8dc0-87a7fc772e0e /127.0.0.1      b'
  - 'billing         orders          4          60              60              0               c-01b9435d-918c-4c7d-b14e-89e5e4369221 /127.0.0.1      c'
  - 'billing         orders          6          60              60              0               c-01b9435d-918c-4c7d-b14e-89e5e4369221 /127.0.0.1      c'
  - 'billing         orders          0          60              60              0               a-ebcd2f72-8815-43a3-9aa7-29659bd3d6ee /127.0.0.1      a'
  - 'billing         orders          2          60              60              0               a-ebcd2f72-8815-43a3-9aa7-29659bd3d6ee /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          1          0               60              60              0               b-c53f751e-f534-4fa0-8dc0-87a7fc772e0e /127.0.0.1      b'
  - 'billing         orders          3          0               60              60              0               b-c53f751e-f534-4fa0-8dc0-87a7fc772e0e /127.0.0.1      b'
  - 'billing         orders          5          0               60              60              0               b-c53f751e-f534-4fa0-8dc0-87a7fc772e0e /127.0.0.1      b'
  - 'billing         orders          4          0               60              60              0               c-01b9435d-918c-4c7d-b14e-89e5e4369221 /127.0.0.1      c'
  - 'billing         orders          6          0               60              60              0               c-01b9435d-918c-4c7d-b14e-89e5e4369221 /127.0.0.1      c'
  - 'billing         orders          0          0               60              60              0               a-ebcd2f72-8815-43a3-9aa7-29659bd3d6ee /127.0.0.1      a'
  - 'billing         orders          2          0               60              60              0               a-ebcd2f72-8815-43a3-9aa7-29659bd3d6ee /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         c-01b9435d-918c-4c7d-b14e-89e5e4369221 /127.0.0.1      c               2               '
  - 'billing         b-c53f751e-f534-4fa0-8dc0-87a7fc772e0e /127.0.0.1      b               3               '
  - 'billing         a-ebcd2f72-8815-43a3-9aa7-29659bd3d6ee /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         c-01b9435d-918c-4c7d-b14e-89e5e4369221 /127.0.0.1      c               2               -               orders:4,6           -               -                   '
  - 'billing         b-c53f751e-f534-4fa0-8dc0-87a7fc772e0e /127.0.0.1      b               3               -               orders:1,3,5         -               -                   '
  - 'billing         a-ebcd2f72-8815-43a3-9aa7-29659bd3d6ee /127.0.0.1      a               2               -               orders:0,2           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:29334  (1)      sticky               Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:29334  (1)      sticky               Stable               -               -                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 32434
