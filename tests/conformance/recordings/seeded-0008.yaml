# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 34bf17aef1ae2cc1c2714aca8926ccbdd262b938345b16fc66826dc15ca41a4e
topic_ids: {orders: gZP2lwlmQ5q7Q9ft4PcezQ}
events:
- {at: 0, consumer: a, event: started}
- {at: 53, consumer: a, event: join, member: oEsFV0ovQfCKxgsXMx7oQg}
- {at: 79, group: billing, event: group-epoch, epoch: 2}
- {at: 79, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {oEsFV0ovQfCKxgsXMx7oQg: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5, orders-6]}}
- {at: 95, group: billing, event: reconciled, member: oEsFV0ovQfCKxgsXMx7oQg, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5, orders-6], revoking: []}
- {at: 157, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5, orders-6]}
- {at: 275, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 278, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 278, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 279, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 279, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 279, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 279, consumer: a, event: reset, partition: orders-6, offset: 0}
- {at: 1501, consumer: b, event: started}
- {at: 1532, consumer: b, event: join, member: 7JP1EjZeQUKjNgQInDwYZg}
- {at: 1553, group: billing, event: group-epoch, epoch: 3}
- {at: 1553, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {7JP1EjZeQUKjNgQInDwYZg: [orders-4, orders-5, orders-6], oEsFV0ovQfCKxgsXMx7oQg: [orders-0, orders-1, orders-2, orders-3]}}
- {at: 1553, group: billing, event: reconciled, member: 7JP1EjZeQUKjNgQInDwYZg, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 1636, consumer: b, event: assigned, partitions: []}
- {at: 3161, group: billing, event: reconciled, member: oEsFV0ovQfCKxgsXMx7oQg, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2, orders-3], revoking: [orders-4, orders-5, orders-6]}
- {at: 5166, consumer: a, event: revoked, partitions: [orders-4, orders-5, orders-6]}
- {at: 5170, consumer: a, event: assigned, partitions: []}
- {at: 5180, group: billing, event: reconciled, member: oEsFV0ovQfCKxgsXMx7oQg, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3], revoking: []}
- {at: 6001, consumer: c, event: started}
- {at: 6091, consumer: c, event: join, member: cWjO4mlmSze13UvsRk8Oig}
- {at: 6130, group: billing, event: group-epoch, epoch: 4}
- {at: 6131, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {7JP1EjZeQUKjNgQInDwYZg: [orders-4, orders-5, orders-6], cWjO4mlmSze13UvsRk8Oig: [orders-2, orders-3], oEsFV0ovQfCKxgsXMx7oQg: [orders-0, orders-1]}}
- {at: 6131, group: billing, event: reconciled, member: cWjO4mlmSze13UvsRk8Oig, epoch: 4, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 6196, consumer: c, event: assigned, partitions: []}
- {at: 7640, group: billing, event: reconciled, member: 7JP1EjZeQUKjNgQInDwYZg, epoch: 4, state: STABLE, assigned: [orders-4, orders-5, orders-6], revoking: []}
- {at: 7740, consumer: b, event: assigned, partitions: [orders-4, orders-5, orders-6]}
- {at: 8174, group: billing, event: reconciled, member: oEsFV0ovQfCKxgsXMx7oQg, epoch: 3, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1], revoking: [orders-2, orders-3]}
- {at: 8324, consumer: a, event: revoked, partitions: [orders-2, orders-3]}
- {at: 8428, consumer: a, event: assigned, partitions: []}
- {at: 8432, group: billing, event: reconciled, member: oEsFV0ovQfCKxgsXMx7oQg, epoch: 4, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 9199, group: billing, event: reconciled, member: cWjO4mlmSze13UvsRk8Oig, epoch: 4, state: STABLE, assigned: [orders-2, orders-3], revoking: []}
- {at: 9292, consumer: c, event: assigned, partitions: [orders-2, orders-3]}
commits:
- {at: 1310, until: 1310, consumer: a, count: 1, offsets: {orders-0: 50, orders-1: 0, orders-2: 0, orders-3: 0, orders-4: 0, orders-5: 0, orders-6: 0}}
- {at: 2325, until: 2325, consumer: a, count: 1, offsets: {orders-0: 60, orders-1: 40, orders-2: 0, orders-3: 0, orders-4: 0, orders-5: 0, orders-6: 0}}
- {at: 3338, until: 3338, consumer: a, count: 1, offsets: {orders-0: 60, orders-1: 60, orders-2: 30, orders-3: 0, orders-4: 0, orders-5: 0, orders-6: 0}}
- {at: 4348, until: 5164, consumer: a, count: 2, offsets: {orders-0: 60, orders-1: 60, orders-2: 60, orders-3: 60, orders-4: 0, orders-5: 0, orders-6: 0}}
- {at: 8875, until: 8875, consumer: b, count: 1, offsets: {orders-4: 50, orders-5: 0, orders-6: 0}}
- {at: 9885, until: 9885, consumer: b, count: 1, offsets: {orders-4: 60, orders-5: 40, orders-6: 0}}
- {at: 10904, until: 11622, consumer: b, count: 2, offsets: {orders-4: 60, orders-5: 60, orders-6: 60}}
- {at: 13775, until: 13775, consumer: a, count: 1, offsets: {orders-0: 66, orders-1: 66}}
- {at: 13819, until: 13819, consumer: b, count: 1, offsets: {orders-4: 66, orders-5: 65, orders-6: 65}}
- {at: 18428, until: 18428, consumer: c, count: 1, offsets: {orders-2: 66, orders-3: 66}}
processed:
- {at: 323, until: 1517, consumer: a, partition: orders-0, first: 0, end: 60}
- {at: 1537, until: 2730, consumer: a, partition: orders-1, first: 0, end: 60}
- {at: 2750, until: 3942, consumer: a, partition: orders-2, first: 0, end: 60}
- {at: 3962, until: 5155, consumer: a, partition: orders-3, first: 0, end: 60}
- {at: 7893, until: 13611, consumer: b, partition: orders-4, first: 0, end: 66}
- {at: 9100, until: 13710, consumer: b, partition: orders-5, first: 0, end: 65}
- {at: 10317, until: 13811, consumer: b, partition: orders-6, first: 0, end: 65}
- {at: 13514, until: 13612, consumer: c, partition: orders-2, first: 60, end: 66}
- {at: 13549, until: 13649, consumer: a, partition: orders-0, first: 60, end: 66}
- {at: 13633, until: 13732, consumer: c, partition: orders-3, first: 60, end: 66}
- {at: 13670, until: 13769, consumer: a, partition: orders-1, first: 60, end: 66}
log_start: {}
log_end: {orders-0: 66, orders-1: 66, orders-2: 66, orders-3: 66, orders-4: 66, orders-5: 65, orders-6: 65}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 66, orders-1: 66, orders-2: 66, orders-3: 66, orders-4: 66, orders-5: 65, orders-6: 65}, records: {processed: 460, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 45}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          4          66              66              0               7JP1EjZeQUKjNgQInDwYZg /127.0.0.1      b'
  - 'billing         orders          5          65              65              0               7JP1EjZeQUKjNgQInDwYZg /127.0.0.1      b'
  - 'billing         orders          6          65              65              0               7JP1EjZeQUKjNgQInDwYZg /127.0.0.1      b'
  - 'billing         orders          0          66              66              0               oEsFV0ovQfCKxgsXMx7oQg /127.0.0.1      a'
  - 'billing         orders          1          66              66              0               oEsFV0ovQfCKxgsXMx7oQg /127.0.0.1      a'
  - 'billing         orders          2          66              66              0               cWjO4mlmSze13UvsRk8Oig /127.0.0.1      c'
  - 'billing         orders          3          66              66              0               cWjO4mlmSze13UvsRk8Oig /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          4          0               66              66              0               7JP1EjZeQUKjNgQInDwYZg /127.0.0.1      b'
  - 'billing         orders          5          0               65              65              0               7JP1EjZeQUKjNgQInDwYZg /127.0.0.1      b'
  - 'billing         orders          6          0               65              65              0               7JP1EjZeQUKjNgQInDwYZg /127.0.0.1      b'
  - 'billing         orders          0          0               66              66              0               oEsFV0ovQfCKxgsXMx7oQg /127.0.0.1      a'
  - 'billing         orders          1          0               66              66              0               oEsFV0ovQfCKxgsXMx7oQg /127.0.0.1      a'
  - 'billing         orders          2          0               66              66              0               cWjO4mlmSze13UvsRk8Oig /127.0.0.1      c'
  - 'billing         orders          3          0               66              66              0               cWjO4mlmSze13UvsRk8Oig /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         oEsFV0ovQfCKxgsXMx7oQg /127.0.0.1      a               2               '
  - 'billing         cWjO4mlmSze13UvsRk8Oig /127.0.0.1      c               2               '
  - 'billing         7JP1EjZeQUKjNgQInDwYZg /127.0.0.1      b               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         oEsFV0ovQfCKxgsXMx7oQg /127.0.0.1      a               2               4               orders:0,1           4               orders:0,1          '
  - 'billing         cWjO4mlmSze13UvsRk8Oig /127.0.0.1      c               2               4               orders:2,3           4               orders:2,3          '
  - 'billing         7JP1EjZeQUKjNgQInDwYZg /127.0.0.1      b               3               4               orders:4,5,6         4               orders:4,5,6        '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:26379  (1)      uniform              Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:26379  (1)      uniform              Stable               4               4                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 71671
