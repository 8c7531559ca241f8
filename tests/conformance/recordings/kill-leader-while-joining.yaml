# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 67eba3d53da3e130aceff564613a20e756b960889ba606392df678a1af3fc31b
events:
- {at: 0, consumer: a, event: started}
- {at: 60, consumer: a, event: join}
- {at: 66, consumer: a, event: member-id-required, member: a-77b7e39b-7efd-4a4f-88d1-352e6c7ad31d}
- {at: 68, consumer: a, event: join}
- {at: 70, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1001, consumer: b, event: started}
- {at: 1053, consumer: b, event: join}
- {at: 1057, consumer: b, event: member-id-required, member: b-03b5d505-b18f-492e-a8ea-9a6173c54140}
- {at: 1058, consumer: b, event: join}
- {at: 6071, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6074, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-77b7e39b-7efd-4a4f-88d1-352e6c7ad31d}
- {at: 6075, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-03b5d505-b18f-492e-a8ea-9a6173c54140}
- {at: 6079, group: billing, event: state, state: Stable, generation: 1}
- {at: 6083, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6084, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6105, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6108, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6108, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 6109, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6109, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6111, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 9550, consumer: c, event: started}
- {at: 9580, consumer: c, event: join}
- {at: 9584, consumer: c, event: member-id-required, member: c-4d710672-1dd0-415f-9988-33ff69ea7601}
- {at: 9584, consumer: c, event: join}
- {at: 9586, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 10083, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 10099, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 10099, consumer: a, event: join}
- {at: 10261, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 11564, consumer: a, event: killed}
- {at: 13559, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 13560, consumer: b, event: join}
- {at: 13563, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 13566, consumer: c, event: joined, generation: 2, assignor: range, role: follower, member: c-4d710672-1dd0-415f-9988-33ff69ea7601}
- {at: 13569, consumer: b, event: joined, generation: 2, assignor: range, role: follower, member: b-03b5d505-b18f-492e-a8ea-9a6173c54140}
- {at: 20062, group: billing, event: expired, member: a-77b7e39b-7efd-4a4f-88d1-352e6c7ad31d}
- {at: 20064, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 20066, consumer: c, event: join}
- {at: 20069, consumer: b, event: join}
- {at: 20072, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 20073, consumer: c, event: joined, generation: 3, assignor: range, role: follower, member: c-4d710672-1dd0-415f-9988-33ff69ea7601}
- {at: 20076, consumer: b, event: joined, generation: 3, assignor: range, role: leader, member: b-03b5d505-b18f-492e-a8ea-9a6173c54140}
- {at: 20080, group: billing, event: state, state: Stable, generation: 3}
- {at: 20083, consumer: c, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 20086, consumer: b, event: assigned, partitions: [orders-0, orders-1, orders-2]}
commits:
- {at: 10098, until: 10098, consumer: a, count: 1, offsets: {orders-0: 34, orders-1: 34, orders-2: 33}}
- {at: 13558, until: 13558, consumer: b, count: 1, offsets: {orders-3: 28, orders-4: 28, orders-5: 28}}
- {at: 25089, until: 25089, consumer: c, count: 1, offsets: {orders-3: 73, orders-4: 73, orders-5: 73}}
- {at: 25090, until: 25090, consumer: b, count: 1, offsets: {orders-0: 74, orders-1: 74, orders-2: 73}}
processed:
- {at: 6135, until: 8325, consumer: b, partition: orders-3, first: 0, end: 28}
- {at: 6141, until: 10022, consumer: a, partition: orders-0, first: 0, end: 34}
- {at: 6335, until: 8425, consumer: b, partition: orders-4, first: 0, end: 28}
- {at: 6341, until: 10032, consumer: a, partition: orders-1, first: 0, end: 34}
- {at: 6535, until: 8436, consumer: b, partition: orders-5, first: 0, end: 28}
- {at: 6541, until: 9823, consumer: a, partition: orders-2, first: 0, end: 33}
- {at: 20143, until: 22021, consumer: b, partition: orders-0, first: 34, end: 74}
- {at: 20151, until: 21822, consumer: c, partition: orders-3, first: 28, end: 73}
- {at: 20473, until: 22031, consumer: b, partition: orders-1, first: 34, end: 74}
- {at: 20541, until: 21921, consumer: c, partition: orders-4, first: 28, end: 73}
- {at: 20804, until: 21822, consumer: b, partition: orders-2, first: 33, end: 73}
- {at: 20930, until: 21931, consumer: c, partition: orders-5, first: 28, end: 73}
log_end: {orders-0: 74, orders-1: 74, orders-2: 73, orders-3: 73, orders-4: 73, orders-5: 73}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 74, orders-1: 74, orders-2: 73, orders-3: 73, orders-4: 73, orders-5: 73}, records: {processed: 440, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 16}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          74              74              0               b-03b5d505-b18f-492e-a8ea-9a6173c54140 /127.0.0.1      b'
  - 'billing         orders          1          74              74              0               b-03b5d505-b18f-492e-a8ea-9a6173c54140 /127.0.0.1      b'
  - 'billing         orders          2          73              73              0               b-03b5d505-b18f-492e-a8ea-9a6173c54140 /127.0.0.1      b'
  - 'billing         orders          3          73              73              0               c-4d710672-1dd0-415f-9988-33ff69ea7601 /127.0.0.1      c'
  - 'billing         orders          4          73              73              0               c-4d710672-1dd0-415f-9988-33ff69ea7601 /127.0.0.1      c'
  - 'billing         orders          5          73              73              0               c-4d710672-1dd0-415f-9988-33ff69ea7601 /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               74              74              0               b-03b5d505-b18f-492e-a8ea-9a6173c54140 /127.0.0.1      b'
  - 'billing         orders          1          0               74              74              0               b-03b5d505-b18f-492e-a8ea-9a6173c54140 /127.0.0.1      b'
  - 'billing         orders          2          0               73              73              0               b-03b5d505-b18f-492e-a8ea-9a6173c54140 /127.0.0.1      b'
  - 'billing         orders          3          0               73              73              0               c-4d710672-1dd0-415f-9988-33ff69ea7601 /127.0.0.1      c'
  - 'billing         orders          4          0               73              73              0               c-4d710672-1dd0-415f-9988-33ff69ea7601 /127.0.0.1      c'
  - 'billing         orders          5          0               73              73              0               c-4d710672-1dd0-415f-9988-33ff69ea7601 /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-03b5d505-b18f-492e-a8ea-9a6173c54140 /127.0.0.1      b               3               '
  - 'billing         c-4d710672-1dd0-415f-9988-33ff69ea7601 /127.0.0.1      c               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-03b5d505-b18f-492e-a8ea-9a6173c54140 /127.0.0.1      b               3               -               orders:0,1,2         -               -                   '
  - 'billing         c-4d710672-1dd0-415f-9988-33ff69ea7601 /127.0.0.1      c               3               -               orders:3,4,5         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:23439  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:23439  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 42623
