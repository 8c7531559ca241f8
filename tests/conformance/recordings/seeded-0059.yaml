# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 0d95196c68bd4adc4b81624fd8a77994ee490229aa72148919569b877b1c8d1b
topic_ids: {orders: XF_4QzpZQvSUdNECtBb0BA}
events:
- {at: 1, consumer: a, event: started}
- {at: 71, consumer: a, event: join, member: M4BB1qyCSumtBQzeTmTDmw}
- {at: 109, group: billing, event: group-epoch, epoch: 2}
- {at: 119, group: billing, event: target, epoch: 2, assignor: range, assignment: {M4BB1qyCSumtBQzeTmTDmw: [orders-0, orders-1, orders-2]}}
- {at: 124, group: billing, event: reconciled, member: M4BB1qyCSumtBQzeTmTDmw, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 278, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 409, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 414, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 415, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 800, consumer: b, event: started}
- {at: 843, consumer: b, event: join, member: n2LhrOdYQHaUuQf3fDCN3g}
- {at: 876, group: billing, event: group-epoch, epoch: 3}
- {at: 876, group: billing, event: reconciled, member: n2LhrOdYQHaUuQf3fDCN3g, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 1046, consumer: b, event: assigned, partitions: []}
- {at: 3293, group: billing, event: target, epoch: 3, assignor: range, assignment: {M4BB1qyCSumtBQzeTmTDmw: [orders-0, orders-1], n2LhrOdYQHaUuQf3fDCN3g: [orders-2]}}
- {at: 3294, group: billing, event: reconciled, member: M4BB1qyCSumtBQzeTmTDmw, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1], revoking: [orders-2]}
- {at: 3469, consumer: a, event: revoked, partitions: [orders-2]}
- {at: 3576, consumer: a, event: assigned, partitions: []}
- {at: 3589, group: billing, event: reconciled, member: M4BB1qyCSumtBQzeTmTDmw, epoch: 3, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 4059, group: billing, event: reconciled, member: n2LhrOdYQHaUuQf3fDCN3g, epoch: 3, state: STABLE, assigned: [orders-2], revoking: []}
- {at: 4257, consumer: b, event: assigned, partitions: [orders-2]}
- {at: 12583, group: billing, event: group-epoch, epoch: 4}
- {at: 12584, group: billing, event: target, epoch: 4, assignor: range, assignment: {M4BB1qyCSumtBQzeTmTDmw: [orders-0, orders-1, orders-2], n2LhrOdYQHaUuQf3fDCN3g: [orders-3, orders-4]}}
- {at: 12585, group: billing, event: reconciled, member: M4BB1qyCSumtBQzeTmTDmw, epoch: 4, state: UNRELEASED_PARTITIONS, assigned: [orders-0, orders-1], revoking: []}
- {at: 13275, group: billing, event: reconciled, member: n2LhrOdYQHaUuQf3fDCN3g, epoch: 3, state: UNREVOKED_PARTITIONS, assigned: [], revoking: [orders-2]}
- {at: 13512, consumer: b, event: revoked, partitions: [orders-2]}
- {at: 13621, consumer: b, event: assigned, partitions: []}
- {at: 13624, group: billing, event: reconciled, member: n2LhrOdYQHaUuQf3fDCN3g, epoch: 4, state: STABLE, assigned: [orders-3, orders-4], revoking: []}
- {at: 13824, consumer: b, event: assigned, partitions: [orders-3, orders-4]}
- {at: 14029, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 14029, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 15583, group: billing, event: reconciled, member: M4BB1qyCSumtBQzeTmTDmw, epoch: 4, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 15708, consumer: a, event: assigned, partitions: [orders-2]}
commits:
- {at: 3402, until: 3402, consumer: a, count: 1, offsets: {orders-0: 31, orders-1: 31, orders-2: 31}}
- {at: 3491, until: 3491, consumer: a, count: 1, offsets: {orders-0: 32, orders-1: 31, orders-2: 31}}
- {at: 8595, until: 8595, consumer: a, count: 1, offsets: {orders-0: 49, orders-1: 48}}
- {at: 9359, until: 9359, consumer: b, count: 1, offsets: {orders-2: 51}}
- {at: 13301, until: 13301, consumer: b, count: 1, offsets: {orders-2: 64}}
- {at: 13519, until: 13519, consumer: b, count: 1, offsets: {orders-2: 64}}
- {at: 13641, until: 13641, consumer: a, count: 1, offsets: {orders-0: 66, orders-1: 65}}
- {at: 15610, until: 15610, consumer: a, count: 1, offsets: {orders-0: 72, orders-1: 72}}
- {at: 20746, until: 20746, consumer: a, count: 1, offsets: {orders-0: 89, orders-1: 89, orders-2: 89}}
- {at: 21163, until: 21163, consumer: b, count: 1, offsets: {orders-3: 0, orders-4: 0}}
- {at: 25780, until: 25780, consumer: a, count: 1, offsets: {orders-0: 94, orders-1: 93, orders-2: 93}}
- {at: 26164, until: 26164, consumer: b, count: 1, offsets: {orders-3: 0, orders-4: 0}}
processed:
- {at: 453, until: 3467, consumer: a, partition: orders-0, first: 0, end: 32}
- {at: 891, until: 3254, consumer: a, partition: orders-1, first: 0, end: 31}
- {at: 1321, until: 3361, consumer: a, partition: orders-2, first: 0, end: 31}
- {at: 3562, until: 3562, consumer: a, partition: orders-1, first: 31, end: 32}
- {at: 3758, until: 15430, consumer: a, partition: orders-0, first: 32, end: 72}
- {at: 3858, until: 15532, consumer: a, partition: orders-1, first: 32, end: 72}
- {at: 4690, until: 13232, consumer: b, partition: orders-2, first: 31, end: 64}
- {at: 15734, until: 22040, consumer: a, partition: orders-0, first: 72, end: 94}
- {at: 15833, until: 21831, consumer: a, partition: orders-1, first: 72, end: 93}
- {at: 16155, until: 21939, consumer: a, partition: orders-2, first: 64, end: 93}
log_start: {}
log_end: {orders-0: 94, orders-1: 93, orders-2: 93, orders-3: 0, orders-4: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 94, orders-1: 93, orders-2: 93, orders-3: 0, orders-4: 0}, records: {processed: 280, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          94              94              0               M4BB1qyCSumtBQzeTmTDmw /127.0.0.1      a'
  - 'billing         orders          1          93              93              0               M4BB1qyCSumtBQzeTmTDmw /127.0.0.1      a'
  - 'billing         orders          2          93              93              0               M4BB1qyCSumtBQzeTmTDmw /127.0.0.1      a'
  - 'billing         orders          3          0               0               0               n2LhrOdYQHaUuQf3fDCN3g /127.0.0.1      b'
  - 'billing         orders          4          0               0               0               n2LhrOdYQHaUuQf3fDCN3g /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               94              94              0               M4BB1qyCSumtBQzeTmTDmw /127.0.0.1      a'
  - 'billing         orders          1          0               93              93              0               M4BB1qyCSumtBQzeTmTDmw /127.0.0.1      a'
  - 'billing         orders          2          0               93              93              0               M4BB1qyCSumtBQzeTmTDmw /127.0.0.1      a'
  - 'billing         orders          3          -               0               0               0               n2LhrOdYQHaUuQf3fDCN3g /127.0.0.1      b'
  - 'billing         orders          4          -               0               0               0               n2LhrOdYQHaUuQf3fDCN3g /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         M4BB1qyCSumtBQzeTmTDmw a                 /127.0.0.1      a               3               '
  - 'billing         n2LhrOdYQHaUuQf3fDCN3g b                 /127.0.0.1      b               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         M4BB1qyCSumtBQzeTmTDmw a                 /127.0.0.1      a               3               4               orders:0,1,2         4               orders:0,1,2        '
  - 'billing         n2LhrOdYQHaUuQf3fDCN3g b                 /127.0.0.1      b               2               4               orders:3,4           4               orders:3,4          '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:25579  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:25579  (1)      range                Stable               4               4                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 34994
