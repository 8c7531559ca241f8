# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: f65410e3a527fd7de9734b3230af0560d968e920694331556e7507a9053fd2ad
events:
- {at: 0, consumer: a, event: started}
- {at: 94, consumer: a, event: join}
- {at: 108, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1095, consumer: b, event: join}
- {at: 6105, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6106, consumer: b, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: b-a69a8aa6-9e5b-4559-b5c4-3e444abb2cf9}
- {at: 6115, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: leader, member: a-37bada33-66b6-4330-b217-d646380c0fcb}
- {at: 6132, group: billing, event: state, state: Stable, generation: 1}
- {at: 6145, consumer: b, event: assigned, partitions: [orders-1, orders-3, refunds-1, refunds-3]}
- {at: 6159, consumer: a, event: assigned, partitions: [orders-0, orders-2, refunds-0, refunds-2]}
- {at: 6177, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6178, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6178, consumer: b, event: reset, partition: refunds-3, offset: 0}
- {at: 6178, consumer: b, event: reset, partition: refunds-1, offset: 0}
- {at: 6227, consumer: a, event: reset, partition: refunds-0, offset: 0}
- {at: 6227, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6227, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6227, consumer: a, event: reset, partition: refunds-2, offset: 0}
- {at: 7567, consumer: b, event: revoked, partitions: [orders-1, orders-3, refunds-1, refunds-3]}
- {at: 7813, consumer: b, event: stopped}
- {at: 9817, consumer: b, event: started}
- {at: 9936, consumer: b, event: join}
- {at: 9952, consumer: b, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: b-8ca1434b-7eab-4bc6-94d3-c9235ceef614}
- {at: 9968, consumer: b, event: assigned, partitions: [orders-1, orders-3, refunds-1, refunds-3]}
- {at: 12276, consumer: b, event: revoked, partitions: [orders-1, orders-3, refunds-1, refunds-3]}
- {at: 12613, consumer: b, event: stopped}
- {at: 14613, consumer: b, event: started}
- {at: 14679, consumer: b, event: join}
- {at: 14686, consumer: b, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: b-285ca86d-aefc-4be0-b0c2-f3e43c14266e}
- {at: 14697, consumer: b, event: join}
- {at: 14702, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 15126, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 15133, consumer: a, event: join}
- {at: 15134, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 15139, consumer: a, event: joined, generation: 2, assignor: cooperative-sticky, role: leader, member: a-37bada33-66b6-4330-b217-d646380c0fcb}
- {at: 15144, consumer: b, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: b-285ca86d-aefc-4be0-b0c2-f3e43c14266e}
- {at: 15146, group: billing, event: state, state: Stable, generation: 2}
- {at: 15150, consumer: a, event: revoked, partitions: [orders-0, orders-2]}
- {at: 15159, consumer: a, event: assigned, partitions: [refunds-1, refunds-3]}
- {at: 15160, consumer: b, event: assigned, partitions: [orders-1, orders-3]}
- {at: 15171, consumer: a, event: join}
- {at: 15177, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 16148, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 16160, consumer: b, event: join}
- {at: 16161, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 16162, consumer: a, event: joined, generation: 3, assignor: cooperative-sticky, role: leader, member: a-37bada33-66b6-4330-b217-d646380c0fcb}
- {at: 16166, group: billing, event: state, state: Stable, generation: 3}
- {at: 16167, consumer: b, event: joined, generation: 3, assignor: cooperative-sticky, role: follower, member: b-285ca86d-aefc-4be0-b0c2-f3e43c14266e}
- {at: 16169, consumer: a, event: assigned, partitions: []}
- {at: 16182, consumer: b, event: assigned, partitions: [orders-0, orders-2]}
commits:
- {at: 7566, until: 7566, consumer: b, count: 1, offsets: {orders-1: 3, orders-3: 3, refunds-1: 3, refunds-3: 3}}
- {at: 11168, until: 11168, consumer: a, count: 1, offsets: {orders-0: 3, orders-2: 3, refunds-0: 3, refunds-2: 3}}
- {at: 12275, until: 12275, consumer: b, count: 1, offsets: {orders-1: 3, orders-3: 3, refunds-1: 3, refunds-3: 3}}
- {at: 15131, until: 15131, consumer: a, count: 1, offsets: {orders-0: 3, orders-2: 3, refunds-0: 3, refunds-2: 3}}
- {at: 15170, until: 15170, consumer: a, count: 1, offsets: {refunds-0: 3, refunds-2: 3}}
- {at: 16156, until: 16156, consumer: b, count: 1, offsets: {orders-1: 3, orders-3: 3}}
- {at: 21177, until: 21177, consumer: a, count: 1, offsets: {refunds-0: 3, refunds-1: 3, refunds-2: 3, refunds-3: 3}}
- {at: 21190, until: 21190, consumer: b, count: 1, offsets: {orders-0: 3, orders-1: 3, orders-2: 3, orders-3: 3}}
processed:
- {at: 6295, until: 6301, consumer: b, partition: orders-1, first: 0, end: 3}
- {at: 6297, until: 6316, consumer: a, partition: refunds-0, first: 0, end: 3}
- {at: 6312, until: 6332, consumer: b, partition: orders-3, first: 0, end: 3}
- {at: 6332, until: 6348, consumer: a, partition: orders-0, first: 0, end: 3}
- {at: 6342, until: 6362, consumer: b, partition: refunds-3, first: 0, end: 3}
- {at: 6356, until: 6379, consumer: a, partition: orders-2, first: 0, end: 3}
- {at: 6373, until: 6392, consumer: b, partition: refunds-1, first: 0, end: 3}
- {at: 6391, until: 6406, consumer: a, partition: refunds-2, first: 0, end: 3}
log_end: {orders-0: 3, orders-1: 3, orders-2: 3, orders-3: 3, refunds-0: 3, refunds-1: 3, refunds-2: 3, refunds-3: 3}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 3, orders-1: 3, orders-2: 3, orders-3: 3, refunds-0: 3, refunds-1: 3, refunds-2: 3, refunds-3: 3}, records: {processed: 24, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 24}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         refunds         0          3               3               0               a-37bada33-66b6-4330-b217-d646380c0fcb /127.0.0.1      a'
  - 'billing         refunds         1          3               3               0               a-37bada33-66b6-4330-b217-d646380c0fcb /127.0.0.1      a'
  - 'billing         refunds         2          3               3               0               a-37bada33-66b6-4330-b217-d646380c0fcb /127.0.0.1      a'
  - 'billing         refunds         3          3               3               0               a-37bada33-66b6-4330-b217-d646380c0fcb /127.0.0.1      a'
  - 'billing         orders          0          3               3               0               b-285ca86d-aefc-4be0-b0c2-f3e43c14266e /127.0.0.1      b'
  - 'billing         orders          1          3               3               0               b-285ca86d-aefc-4be0-b0c2-f3e43c14266e /127.0.0.1      b'
  - 'billing         orders          2          3               3               0               b-285ca86d-aefc-4be0-b0c2-f3e43c14266e /127.0.0.1      b'
  - 'billing         orders          3          3               3               0               b-285ca86d-aefc-4be0-b0c2-f3e43c14266e /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         refunds         0          0               3               3               0               a-37bada33-66b6-4330-b217-d646380c0fcb /127.0.0.1      a'
  - 'billing         refunds         1          0               3               3               0               a-37bada33-66b6-4330-b217-d646380c0fcb /127.0.0.1      a'
  - 'billing         refunds         2          0               3               3               0               a-37bada33-66b6-4330-b217-d646380c0fcb /127.0.0.1      a'
  - 'billing         refunds         3          0               3               3               0               a-37bada33-66b6-4330-b217-d646380c0fcb /127.0.0.1      a'
  - 'billing         orders          0          0               3               3               0               b-285ca86d-aefc-4be0-b0c2-f3e43c14266e /127.0.0.1      b'
  - 'billing         orders          1          0               3               3               0               b-285ca86d-aefc-4be0-b0c2-f3e43c14266e /127.0.0.1      b'
  - 'billing         orders          2          0               3               3               0               b-285ca86d-aefc-4be0-b0c2-f3e43c14266e /127.0.0.1      b'
  - 'billing         orders          3          0               3               3               0               b-285ca86d-aefc-4be0-b0c2-f3e43c14266e /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-37bada33-66b6-4330-b217-d646380c0fcb a                 /127.0.0.1      a               4               '
  - 'billing         b-285ca86d-aefc-4be0-b0c2-f3e43c14266e b                 /127.0.0.1      b               4               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-37bada33-66b6-4330-b217-d646380c0fcb a                 /127.0.0.1      a               4               -               refunds:0,1,2,3      -               -                   '
  - 'billing         b-285ca86d-aefc-4be0-b0c2-f3e43c14266e b                 /127.0.0.1      b               4               -               orders:0,1,2,3       -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:27189  (1)      cooperative-sticky   Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:27189  (1)      cooperative-sticky   Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 42267
