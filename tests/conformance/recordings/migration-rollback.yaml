# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 433c0eeced00f9c7d93c465d8260c0fae3e0e369de3a965a499f40002a9271df
topic_ids: {orders: Y5bvJqZaSWSXN6cZni5kRg}
events:
- {at: 1, consumer: a, event: started}
- {at: 33, consumer: a, event: join, member: igl5QA_LQ9SyXCyoWRwe8Q}
- {at: 42, group: billing, event: group-epoch, epoch: 2}
- {at: 44, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {igl5QA_LQ9SyXCyoWRwe8Q: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 46, group: billing, event: reconciled, member: igl5QA_LQ9SyXCyoWRwe8Q, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 224, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 333, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 334, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 334, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 334, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 334, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 334, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 1300, consumer: b, event: started}
- {at: 1330, consumer: b, event: join, member: wy9tkhwQScqe9mDG4osJFQ}
- {at: 1369, group: billing, event: group-epoch, epoch: 3}
- {at: 1369, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {igl5QA_LQ9SyXCyoWRwe8Q: [orders-0, orders-1, orders-2], wy9tkhwQScqe9mDG4osJFQ: [orders-3, orders-4, orders-5]}}
- {at: 1370, group: billing, event: reconciled, member: wy9tkhwQScqe9mDG4osJFQ, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 1533, consumer: b, event: assigned, partitions: []}
- {at: 2228, group: billing, event: reconciled, member: igl5QA_LQ9SyXCyoWRwe8Q, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3, orders-4, orders-5]}
- {at: 2385, consumer: a, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 2486, consumer: a, event: assigned, partitions: []}
- {at: 2493, group: billing, event: reconciled, member: igl5QA_LQ9SyXCyoWRwe8Q, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 3537, group: billing, event: reconciled, member: wy9tkhwQScqe9mDG4osJFQ, epoch: 3, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 3733, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6606, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 6607, consumer: a, event: leave, epoch: -1}
- {at: 6607, group: billing, event: group-epoch, epoch: 4}
- {at: 6922, consumer: a, event: stopped}
- {at: 7735, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {wy9tkhwQScqe9mDG4osJFQ: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 7735, group: billing, event: reconciled, member: wy9tkhwQScqe9mDG4osJFQ, epoch: 4, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 7861, consumer: b, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 10025, consumer: a, event: started}
- {at: 10049, consumer: a, event: join}
- {at: 10052, consumer: a, event: member-id-required, member: LbUnZYUrSra69krthRlVYg}
- {at: 10053, consumer: a, event: join}
- {at: 10054, group: billing, event: group-epoch, epoch: 5}
- {at: 10054, group: billing, event: target, epoch: 5, assignor: uniform, assignment: {LbUnZYUrSra69krthRlVYg: [orders-3, orders-4, orders-5], wy9tkhwQScqe9mDG4osJFQ: [orders-0, orders-1, orders-2]}}
- {at: 10055, group: billing, event: reconciled, member: LbUnZYUrSra69krthRlVYg, epoch: 5, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 10059, consumer: a, event: joined, generation: 5, assignor: range, role: follower, member: LbUnZYUrSra69krthRlVYg}
- {at: 10065, consumer: a, event: assigned, partitions: []}
- {at: 11871, group: billing, event: reconciled, member: wy9tkhwQScqe9mDG4osJFQ, epoch: 4, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3, orders-4, orders-5]}
- {at: 11993, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 12094, consumer: b, event: assigned, partitions: []}
- {at: 12102, group: billing, event: reconciled, member: wy9tkhwQScqe9mDG4osJFQ, epoch: 5, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 13462, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 13462, consumer: a, event: revoked, partitions: []}
- {at: 13465, group: billing, event: reconciled, member: LbUnZYUrSra69krthRlVYg, epoch: 5, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 13465, consumer: a, event: join}
- {at: 13468, consumer: a, event: joined, generation: 5, assignor: range, role: follower, member: LbUnZYUrSra69krthRlVYg}
- {at: 13475, consumer: a, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 16623, consumer: b, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 16623, consumer: b, event: leave, epoch: -1}
- {at: 16637, group: billing, event: state, state: PreparingRebalance, generation: 5}
- {at: 16637, group: billing, event: converted, name: classic}
- {at: 16874, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 16883, consumer: a, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 16883, consumer: a, event: join}
- {at: 16883, group: billing, event: state, state: CompletingRebalance, generation: 6}
- {at: 16890, consumer: a, event: joined, generation: 6, assignor: range, role: leader, member: LbUnZYUrSra69krthRlVYg}
- {at: 16895, group: billing, event: state, state: Stable, generation: 6}
- {at: 16897, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 17067, consumer: b, event: stopped}
- {at: 20167, consumer: b, event: started}
- {at: 20211, consumer: b, event: join}
- {at: 20215, consumer: b, event: member-id-required, member: b-fb19c7b5-9520-4ddd-887f-7d6d9b8f724f}
- {at: 20215, consumer: b, event: join}
- {at: 20216, group: billing, event: state, state: PreparingRebalance, generation: 6}
- {at: 20295, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 20304, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 20305, consumer: a, event: join}
- {at: 20310, group: billing, event: state, state: CompletingRebalance, generation: 7}
- {at: 20312, consumer: b, event: joined, generation: 7, assignor: range, role: follower, member: b-fb19c7b5-9520-4ddd-887f-7d6d9b8f724f}
- {at: 20314, consumer: a, event: joined, generation: 7, assignor: range, role: leader, member: LbUnZYUrSra69krthRlVYg}
- {at: 20317, group: billing, event: state, state: Stable, generation: 7}
- {at: 20319, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 20321, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
commits:
- {at: 2288, until: 2288, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 6606, until: 6606, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 7763, until: 7763, consumer: b, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 11898, until: 11898, consumer: b, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 16617, until: 16617, consumer: b, count: 1, offsets: {orders-0: 7, orders-1: 7, orders-2: 7}}
- {at: 16882, until: 16882, consumer: a, count: 1, offsets: {orders-3: 7, orders-4: 7, orders-5: 7}}
- {at: 20304, until: 20304, consumer: a, count: 1, offsets: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 7, orders-4: 7, orders-5: 7}}
- {at: 25322, until: 25322, consumer: b, count: 1, offsets: {orders-3: 7, orders-4: 7, orders-5: 7}}
- {at: 25325, until: 25325, consumer: a, count: 1, offsets: {orders-0: 7, orders-1: 7, orders-2: 7}}
processed:
- {at: 360, until: 401, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 410, until: 450, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 460, until: 500, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 510, until: 550, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 559, until: 600, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 609, until: 650, consumer: a, partition: orders-5, first: 0, end: 5}
- {at: 14035, until: 14046, consumer: b, partition: orders-0, first: 5, end: 7}
- {at: 14042, until: 14052, consumer: a, partition: orders-3, first: 5, end: 7}
- {at: 14055, until: 14065, consumer: b, partition: orders-1, first: 5, end: 7}
- {at: 14061, until: 14071, consumer: a, partition: orders-4, first: 5, end: 7}
- {at: 14075, until: 14085, consumer: b, partition: orders-2, first: 5, end: 7}
- {at: 14081, until: 14090, consumer: a, partition: orders-5, first: 5, end: 7}
log_start: {}
log_end: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 7, orders-4: 7, orders-5: 7}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 7, orders-4: 7, orders-5: 7}, records: {processed: 42, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 12}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          7               7               0               b-fb19c7b5-9520-4ddd-887f-7d6d9b8f724f /127.0.0.1      b'
  - 'billing         orders          4          7               7               0               b-fb19c7b5-9520-4ddd-887f-7d6d9b8f724f /127.0.0.1      b'
  - 'billing         orders          5          7               7               0               b-fb19c7b5-9520-4ddd-887f-7d6d9b8f724f /127.0.0.1      b'
  - 'billing         orders          0          7               7               0               LbUnZYUrSra69krthRlVYg                 /127.0.0.1      a'
  - 'billing         orders          1          7               7               0               LbUnZYUrSra69krthRlVYg                 /127.0.0.1      a'
  - 'billing         orders          2          7               7               0               LbUnZYUrSra69krthRlVYg                 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          0               7               7               0               b-fb19c7b5-9520-4ddd-887f-7d6d9b8f724f /127.0.0.1      b'
  - 'billing         orders          4          0               7               7               0               b-fb19c7b5-9520-4ddd-887f-7d6d9b8f724f /127.0.0.1      b'
  - 'billing         orders          5          0               7               7               0               b-fb19c7b5-9520-4ddd-887f-7d6d9b8f724f /127.0.0.1      b'
  - 'billing         orders          0          0               7               7               0               LbUnZYUrSra69krthRlVYg                 /127.0.0.1      a'
  - 'billing         orders          1          0               7               7               0               LbUnZYUrSra69krthRlVYg                 /127.0.0.1      a'
  - 'billing         orders          2          0               7               7               0               LbUnZYUrSra69krthRlVYg                 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-fb19c7b5-9520-4ddd-887f-7d6d9b8f724f /127.0.0.1      b               3               '
  - 'billing         LbUnZYUrSra69krthRlVYg                 /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-fb19c7b5-9520-4ddd-887f-7d6d9b8f724f /127.0.0.1      b               3               -               orders:3,4,5         -               -                   '
  - 'billing         LbUnZYUrSra69krthRlVYg                 /127.0.0.1      a               3               -               orders:0,1,2         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:25376  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:25376  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 41496
