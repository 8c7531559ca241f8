# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: c726103b8f2eec156a2360f300b33727c8691304dc1a39e8b876124c08284a3c
topic_ids: {orders: RBrZOT6KSyOhoGYlK1Ujkg}
events:
- {at: 0, consumer: a, event: started}
- {at: 36, consumer: a, event: join, member: WbcwUOZbRne3q4fGEq9QvA}
- {at: 58, group: billing, event: group-epoch, epoch: 2}
- {at: 58, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {WbcwUOZbRne3q4fGEq9QvA: [orders-0, orders-1, orders-2, orders-3]}}
- {at: 65, group: billing, event: reconciled, member: WbcwUOZbRne3q4fGEq9QvA, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3], revoking: []}
- {at: 239, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3]}
- {at: 354, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 356, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 356, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 356, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 700, consumer: b, event: started}
- {at: 773, consumer: b, event: join, member: 425uXCJ2SSuI6t7_DNlV7Q}
- {at: 818, group: billing, event: group-epoch, epoch: 3}
- {at: 818, group: billing, event: reconciled, member: 425uXCJ2SSuI6t7_DNlV7Q, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 978, consumer: b, event: assigned, partitions: []}
- {at: 2244, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {425uXCJ2SSuI6t7_DNlV7Q: [orders-2, orders-3], WbcwUOZbRne3q4fGEq9QvA: [orders-0, orders-1]}}
- {at: 2248, group: billing, event: reconciled, member: WbcwUOZbRne3q4fGEq9QvA, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1], revoking: [orders-2, orders-3]}
- {at: 2428, consumer: a, event: revoked, partitions: [orders-2, orders-3]}
- {at: 2516, consumer: a, event: assigned, partitions: []}
- {at: 2522, group: billing, event: reconciled, member: WbcwUOZbRne3q4fGEq9QvA, epoch: 3, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 2981, group: billing, event: reconciled, member: 425uXCJ2SSuI6t7_DNlV7Q, epoch: 3, state: STABLE, assigned: [orders-2, orders-3], revoking: []}
- {at: 3176, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
- {at: 12518, consumer: a, event: exception, name: RuntimeException}
- {at: 16133, consumer: b, event: killed}
- {at: 20051, consumer: b, event: started}
- {at: 20086, consumer: b, event: join, member: ljlom09FRguQcpAPb26lVA}
- {at: 20131, group: billing, event: group-epoch, epoch: 4}
- {at: 20143, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {425uXCJ2SSuI6t7_DNlV7Q: [orders-2], WbcwUOZbRne3q4fGEq9QvA: [orders-0, orders-1], ljlom09FRguQcpAPb26lVA: [orders-3]}}
- {at: 20144, group: billing, event: reconciled, member: ljlom09FRguQcpAPb26lVA, epoch: 4, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 20287, consumer: b, event: assigned, partitions: []}
- {at: 20537, group: billing, event: reconciled, member: WbcwUOZbRne3q4fGEq9QvA, epoch: 4, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 22494, group: billing, event: expired, member: 425uXCJ2SSuI6t7_DNlV7Q}
- {at: 22495, group: billing, event: group-epoch, epoch: 5}
- {at: 22545, group: billing, event: target, epoch: 5, assignor: uniform, assignment: {WbcwUOZbRne3q4fGEq9QvA: [orders-0, orders-1], ljlom09FRguQcpAPb26lVA: [orders-2, orders-3]}}
- {at: 22546, group: billing, event: reconciled, member: WbcwUOZbRne3q4fGEq9QvA, epoch: 5, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 24295, group: billing, event: reconciled, member: ljlom09FRguQcpAPb26lVA, epoch: 5, state: STABLE, assigned: [orders-2, orders-3], revoking: []}
- {at: 24496, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
commits:
- {at: 2336, until: 2336, consumer: a, count: 1, offsets: {orders-0: 6, orders-1: 6, orders-2: 6, orders-3: 5}}
- {at: 7536, until: 7536, consumer: a, count: 1, offsets: {orders-0: 19, orders-1: 19}}
- {at: 8245, until: 8245, consumer: b, count: 1, offsets: {orders-2: 20, orders-3: 20}}
- {at: 12526, until: 12526, consumer: a, count: 1, offsets: {orders-0: 32, orders-1: 31}}
- {at: 13233, until: 13233, consumer: b, count: 1, offsets: {orders-2: 33, orders-3: 33}}
- {at: 17549, until: 17549, consumer: a, count: 1, offsets: {orders-0: 44, orders-1: 44}}
- {at: 22637, until: 22637, consumer: a, count: 1, offsets: {orders-0: 53, orders-1: 53}}
- {at: 27637, until: 27637, consumer: a, count: 1, offsets: {orders-0: 53, orders-1: 53}}
- {at: 29516, until: 29516, consumer: b, count: 1, offsets: {orders-2: 52, orders-3: 52}}
- {at: 32637, until: 32637, consumer: a, count: 1, offsets: {orders-0: 53, orders-1: 53}}
processed:
- {at: 394, until: 2134, consumer: a, partition: orders-0, first: 0, end: 6}
- {at: 395, until: 2322, consumer: a, partition: orders-2, first: 0, end: 6}
- {at: 399, until: 2233, consumer: a, partition: orders-1, first: 0, end: 6}
- {at: 424, until: 2034, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 2520, until: 12122, consumer: a, partition: orders-0, first: 6, end: 31}
- {at: 2618, until: 12232, consumer: a, partition: orders-1, first: 6, end: 31}
- {at: 3611, until: 15916, consumer: b, partition: orders-2, first: 6, end: 40}
- {at: 3617, until: 3617, consumer: b, partition: orders-3, first: 5, end: 6}
- {at: 3621, until: 3621, consumer: b, partition: orders-3, first: 7, end: 8}
- {at: 3621, until: 3621, consumer: b, partition: orders-3, first: 6, end: 7}
- {at: 3626, until: 16016, consumer: b, partition: orders-3, first: 8, end: 40}
- {at: 12621, until: 21016, consumer: a, partition: orders-1, first: 31, end: 53}
- {at: 12920, until: 20916, consumer: a, partition: orders-0, first: 32, end: 53}
- {at: 24930, until: 24930, consumer: b, partition: orders-2, first: 34, end: 35}
- {at: 24930, until: 24930, consumer: b, partition: orders-2, first: 33, end: 34}
- {at: 24940, until: 24940, consumer: b, partition: orders-2, first: 36, end: 38}
- {at: 24940, until: 24940, consumer: b, partition: orders-2, first: 35, end: 36}
- {at: 24940, until: 24945, consumer: b, partition: orders-2, first: 39, end: 41}
- {at: 24946, until: 24946, consumer: b, partition: orders-2, first: 38, end: 39}
- {at: 24949, until: 24949, consumer: b, partition: orders-2, first: 42, end: 43}
- {at: 24950, until: 24950, consumer: b, partition: orders-2, first: 41, end: 42}
- {at: 24955, until: 24974, consumer: b, partition: orders-2, first: 43, end: 52}
- {at: 24975, until: 25017, consumer: b, partition: orders-3, first: 33, end: 50}
- {at: 25021, until: 25021, consumer: b, partition: orders-3, first: 51, end: 52}
- {at: 25021, until: 25021, consumer: b, partition: orders-3, first: 50, end: 51}
log_start: {}
log_end: {orders-0: 53, orders-1: 53, orders-2: 52, orders-3: 52}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 53, orders-1: 53, orders-2: 52, orders-3: 52}, records: {processed: 209, duplicates: 14, duplicate_effects: 14, lost: 1, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          2          52              52              0               ljlom09FRguQcpAPb26lVA /127.0.0.1      b'
  - 'billing         orders          3          52              52              0               ljlom09FRguQcpAPb26lVA /127.0.0.1      b'
  - 'billing         orders          0          53              53              0               WbcwUOZbRne3q4fGEq9QvA /127.0.0.1      a'
  - 'billing         orders          1          53              53              0               WbcwUOZbRne3q4fGEq9QvA /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          2          0               52              52              0               ljlom09FRguQcpAPb26lVA /127.0.0.1      b'
  - 'billing         orders          3          0               52              52              0               ljlom09FRguQcpAPb26lVA /127.0.0.1      b'
  - 'billing         orders          0          0               53              53              0               WbcwUOZbRne3q4fGEq9QvA /127.0.0.1      a'
  - 'billing         orders          1          0               53              53              0               WbcwUOZbRne3q4fGEq9QvA /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         ljlom09FRguQcpAPb26lVA /127.0.0.1      b               2               '
  - 'billing         WbcwUOZbRne3q4fGEq9QvA /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         ljlom09FRguQcpAPb26lVA /127.0.0.1      b               2               5               orders:2,3           5               orders:2,3          '
  - 'billing         WbcwUOZbRne3q4fGEq9QvA /127.0.0.1      a               2               5               orders:0,1           5               orders:0,1          '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:29913  (1)      uniform              Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:29913  (1)      uniform              Stable               5               5                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 40748
