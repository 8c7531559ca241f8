# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 9487aca048e86bdb3acd829a66b476cfce2149e557e330eeea06a7dc1f843adb
events:
- {at: 0, consumer: a, event: started}
- {at: 100, consumer: a, event: join}
- {at: 106, consumer: a, event: member-id-required, member: a-4b58239a-b366-4700-ae49-7445994ecdd1}
- {at: 119, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 120, consumer: a, event: join}
- {at: 1001, consumer: b, event: started}
- {at: 1029, consumer: b, event: join}
- {at: 1033, consumer: b, event: member-id-required, member: b-1a213978-c41d-46ed-ae4d-46027b7d8149}
- {at: 1034, consumer: b, event: join}
- {at: 6116, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6117, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-1a213978-c41d-46ed-ae4d-46027b7d8149}
- {at: 6118, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-4b58239a-b366-4700-ae49-7445994ecdd1}
- {at: 6123, group: billing, event: state, state: Stable, generation: 1}
- {at: 6127, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6127, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6140, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6144, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6144, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 6145, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6145, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6145, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 21489, consumer: b, event: poll-timeout}
- {at: 21489, consumer: b, event: leave}
- {at: 21491, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 22149, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 22162, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 22162, group: billing, event: state, state: Stable, generation: 2}
- {at: 22163, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 22163, consumer: a, event: join}
- {at: 22163, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-4b58239a-b366-4700-ae49-7445994ecdd1}
- {at: 22163, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 25552, consumer: b, event: lost, partitions: [orders-3, orders-4, orders-5]}
- {at: 25552, consumer: b, event: join}
- {at: 25555, consumer: b, event: member-id-required, member: b-781265c7-0d01-482c-998e-fd35f5ff55ca}
- {at: 25556, consumer: b, event: join}
- {at: 25556, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 26176, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 26179, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 26180, consumer: a, event: join}
- {at: 26185, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 26188, consumer: a, event: joined, generation: 3, assignor: range, role: leader, member: a-4b58239a-b366-4700-ae49-7445994ecdd1}
- {at: 26188, consumer: b, event: joined, generation: 3, assignor: range, role: follower, member: b-781265c7-0d01-482c-998e-fd35f5ff55ca}
- {at: 26190, group: billing, event: state, state: Stable, generation: 3}
- {at: 26194, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 26196, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
commits:
- {at: 11131, until: 11131, consumer: a, count: 1, offsets: {orders-0: 37, orders-1: 37, orders-2: 37}}
- {at: 11568, until: 11568, consumer: b, count: 1, offsets: {orders-3: 28, orders-4: 28, orders-5: 28}}
- {at: 16132, until: 16132, consumer: a, count: 1, offsets: {orders-0: 54, orders-1: 54, orders-2: 54}}
- {at: 21134, until: 21134, consumer: a, count: 1, offsets: {orders-0: 71, orders-1: 71, orders-2: 70}}
- {at: 22163, until: 22163, consumer: a, count: 1, offsets: {orders-0: 74, orders-1: 74, orders-2: 74}}
- {at: 26179, until: 26179, consumer: a, count: 1, offsets: {orders-0: 87, orders-1: 87, orders-2: 87, orders-3: 87, orders-4: 87, orders-5: 87}}
- {at: 31196, until: 31196, consumer: b, count: 1, offsets: {orders-3: 93, orders-4: 93, orders-5: 93}}
- {at: 31199, until: 31199, consumer: a, count: 1, offsets: {orders-0: 94, orders-1: 94, orders-2: 93}}
processed:
- {at: 6180, until: 22020, consumer: a, partition: orders-0, first: 0, end: 74}
- {at: 6183, until: 14323, consumer: b, partition: orders-3, first: 0, end: 48}
- {at: 6383, until: 14421, consumer: b, partition: orders-4, first: 0, end: 48}
- {at: 6390, until: 22031, consumer: a, partition: orders-1, first: 0, end: 74}
- {at: 6583, until: 14431, consumer: b, partition: orders-5, first: 0, end: 48}
- {at: 6599, until: 22119, consumer: a, partition: orders-2, first: 0, end: 74}
- {at: 22332, until: 25919, consumer: a, partition: orders-0, first: 74, end: 87}
- {at: 22342, until: 25930, consumer: a, partition: orders-1, first: 74, end: 87}
- {at: 22352, until: 26030, consumer: a, partition: orders-3, first: 28, end: 87}
- {at: 22812, until: 26121, consumer: a, partition: orders-4, first: 28, end: 87}
- {at: 23272, until: 26131, consumer: a, partition: orders-5, first: 28, end: 87}
- {at: 23734, until: 26020, consumer: a, partition: orders-2, first: 74, end: 87}
- {at: 26233, until: 28021, consumer: a, partition: orders-0, first: 87, end: 94}
- {at: 26243, until: 28031, consumer: a, partition: orders-1, first: 87, end: 94}
- {at: 26329, until: 27824, consumer: b, partition: orders-3, first: 87, end: 93}
- {at: 26331, until: 27822, consumer: a, partition: orders-2, first: 87, end: 93}
- {at: 26423, until: 27923, consumer: b, partition: orders-4, first: 87, end: 93}
- {at: 26433, until: 27934, consumer: b, partition: orders-5, first: 87, end: 93}
log_end: {orders-0: 94, orders-1: 94, orders-2: 93, orders-3: 93, orders-4: 93, orders-5: 93}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 94, orders-1: 94, orders-2: 93, orders-3: 93, orders-4: 93, orders-5: 93}, records: {processed: 560, duplicates: 60, duplicate_effects: 60, lost: 0, skipped: 0, pending: 0}, pace: 16}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          93              93              0               b-781265c7-0d01-482c-998e-fd35f5ff55ca /127.0.0.1      b'
  - 'billing         orders          4          93              93              0               b-781265c7-0d01-482c-998e-fd35f5ff55ca /127.0.0.1      b'
  - 'billing         orders          5          93              93              0               b-781265c7-0d01-482c-998e-fd35f5ff55ca /127.0.0.1      b'
  - 'billing         orders          0          94              94              0               a-4b58239a-b366-4700-ae49-7445994ecdd1 /127.0.0.1      a'
  - 'billing         orders          1          94              94              0               a-4b58239a-b366-4700-ae49-7445994ecdd1 /127.0.0.1      a'
  - 'billing         orders          2          93              93              0               a-4b58239a-b366-4700-ae49-7445994ecdd1 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          0               93              93              0               b-781265c7-0d01-482c-998e-fd35f5ff55ca /127.0.0.1      b'
  - 'billing         orders          4          0               93              93              0               b-781265c7-0d01-482c-998e-fd35f5ff55ca /127.0.0.1      b'
  - 'billing         orders          5          0               93              93              0               b-781265c7-0d01-482c-998e-fd35f5ff55ca /127.0.0.1      b'
  - 'billing         orders          0          0               94              94              0               a-4b58239a-b366-4700-ae49-7445994ecdd1 /127.0.0.1      a'
  - 'billing         orders          1          0               94              94              0               a-4b58239a-b366-4700-ae49-7445994ecdd1 /127.0.0.1      a'
  - 'billing         orders          2          0               93              93              0               a-4b58239a-b366-4700-ae49-7445994ecdd1 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-781265c7-0d01-482c-998e-fd35f5ff55ca /127.0.0.1      b               3               '
  - 'billing         a-4b58239a-b366-4700-ae49-7445994ecdd1 /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-781265c7-0d01-482c-998e-fd35f5ff55ca /127.0.0.1      b               3               -               orders:3,4,5         -               -                   '
  - 'billing         a-4b58239a-b366-4700-ae49-7445994ecdd1 /127.0.0.1      a               3               -               orders:0,1,2         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:28206  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:28206  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 47072
