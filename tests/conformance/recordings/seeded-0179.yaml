# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: e8717704258263fca152f7680dbc74ebb5cd30b766926d2086044b45c8abea5a
topic_ids: {orders: H5bpyLkmR6Ozquc8WRN1jw}
events:
- {at: 0, consumer: a, event: started}
- {at: 29, consumer: a, event: join, member: OD3y6AxSQnyacJM5vcZS6A}
- {at: 68, group: billing, event: group-epoch, epoch: 2}
- {at: 71, group: billing, event: target, epoch: 2, assignor: range, assignment: {OD3y6AxSQnyacJM5vcZS6A: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5, orders-6, orders-7]}}
- {at: 73, group: billing, event: reconciled, member: OD3y6AxSQnyacJM5vcZS6A, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5, orders-6, orders-7], revoking: []}
- {at: 131, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5, orders-6, orders-7]}
- {at: 245, consumer: a, event: reset, partition: orders-7, offset: 0}
- {at: 246, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 246, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 246, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 246, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 246, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 246, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 246, consumer: a, event: reset, partition: orders-6, offset: 0}
- {at: 1801, consumer: b, event: started}
- {at: 1822, consumer: b, event: join, member: f4pRkgOyS4WS6IS5wFI4MA}
- {at: 1854, group: billing, event: group-epoch, epoch: 3}
- {at: 1854, group: billing, event: target, epoch: 3, assignor: range, assignment: {OD3y6AxSQnyacJM5vcZS6A: [orders-0, orders-1, orders-2, orders-3], f4pRkgOyS4WS6IS5wFI4MA: [orders-4, orders-5, orders-6, orders-7]}}
- {at: 1855, group: billing, event: reconciled, member: f4pRkgOyS4WS6IS5wFI4MA, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 1924, consumer: b, event: assigned, partitions: []}
- {at: 3134, group: billing, event: reconciled, member: OD3y6AxSQnyacJM5vcZS6A, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2, orders-3], revoking: [orders-4, orders-5, orders-6, orders-7]}
- {at: 4200, consumer: c, event: started}
- {at: 4222, consumer: c, event: join, member: ObFHut28T1ulcJjBIYzTUg}
- {at: 4241, group: billing, event: group-epoch, epoch: 4}
- {at: 4241, group: billing, event: target, epoch: 4, assignor: range, assignment: {OD3y6AxSQnyacJM5vcZS6A: [orders-0, orders-1, orders-2], ObFHut28T1ulcJjBIYzTUg: [orders-3, orders-4, orders-5], f4pRkgOyS4WS6IS5wFI4MA: [orders-6, orders-7]}}
- {at: 4242, group: billing, event: reconciled, member: ObFHut28T1ulcJjBIYzTUg, epoch: 4, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 4324, consumer: c, event: assigned, partitions: []}
- {at: 4927, group: billing, event: reconciled, member: f4pRkgOyS4WS6IS5wFI4MA, epoch: 4, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 5505, consumer: a, event: revoked, partitions: [orders-4, orders-5, orders-6, orders-7]}
- {at: 5607, consumer: a, event: assigned, partitions: []}
- {at: 5610, group: billing, event: reconciled, member: OD3y6AxSQnyacJM5vcZS6A, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3]}
- {at: 5809, consumer: a, event: revoked, partitions: [orders-3]}
- {at: 5910, consumer: a, event: assigned, partitions: []}
- {at: 5913, group: billing, event: reconciled, member: OD3y6AxSQnyacJM5vcZS6A, epoch: 4, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 7328, group: billing, event: reconciled, member: ObFHut28T1ulcJjBIYzTUg, epoch: 4, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 7424, consumer: c, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 7541, consumer: c, event: reset, partition: orders-4, offset: 0}
- {at: 7542, consumer: c, event: reset, partition: orders-5, offset: 0}
- {at: 7928, group: billing, event: reconciled, member: f4pRkgOyS4WS6IS5wFI4MA, epoch: 4, state: STABLE, assigned: [orders-6, orders-7], revoking: []}
- {at: 8024, consumer: b, event: assigned, partitions: [orders-6, orders-7]}
- {at: 8130, consumer: b, event: reset, partition: orders-7, offset: 0}
- {at: 8130, consumer: b, event: reset, partition: orders-6, offset: 0}
- {at: 8217, consumer: a, event: killed}
- {at: 13217, group: billing, event: expired, member: OD3y6AxSQnyacJM5vcZS6A}
- {at: 13217, group: billing, event: group-epoch, epoch: 5}
- {at: 13429, group: billing, event: target, epoch: 5, assignor: range, assignment: {ObFHut28T1ulcJjBIYzTUg: [orders-0, orders-1, orders-2, orders-3], f4pRkgOyS4WS6IS5wFI4MA: [orders-4, orders-5, orders-6, orders-7]}}
- {at: 13430, group: billing, event: reconciled, member: ObFHut28T1ulcJjBIYzTUg, epoch: 4, state: UNREVOKED_PARTITIONS, assigned: [orders-3], revoking: [orders-4, orders-5]}
- {at: 13604, consumer: c, event: revoked, partitions: [orders-4, orders-5]}
- {at: 13707, consumer: c, event: assigned, partitions: []}
- {at: 13711, group: billing, event: reconciled, member: ObFHut28T1ulcJjBIYzTUg, epoch: 5, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3], revoking: []}
- {at: 13810, consumer: c, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 14028, group: billing, event: reconciled, member: f4pRkgOyS4WS6IS5wFI4MA, epoch: 5, state: STABLE, assigned: [orders-4, orders-5, orders-6, orders-7], revoking: []}
- {at: 14064, consumer: b, event: assigned, partitions: [orders-4, orders-5]}
- {at: 14450, consumer: a, event: started}
- {at: 14475, consumer: a, event: join, member: eJQeMqYbQeKHW6DdrzdiAw}
- {at: 14530, group: billing, event: group-epoch, epoch: 6}
- {at: 14530, group: billing, event: target, epoch: 6, assignor: range, assignment: {ObFHut28T1ulcJjBIYzTUg: [orders-0, orders-1, orders-2], eJQeMqYbQeKHW6DdrzdiAw: [orders-3, orders-4, orders-5], f4pRkgOyS4WS6IS5wFI4MA: [orders-6, orders-7]}}
- {at: 14532, group: billing, event: reconciled, member: eJQeMqYbQeKHW6DdrzdiAw, epoch: 6, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 14577, consumer: a, event: assigned, partitions: []}
- {at: 16814, group: billing, event: reconciled, member: ObFHut28T1ulcJjBIYzTUg, epoch: 5, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3]}
- {at: 16948, consumer: c, event: revoked, partitions: [orders-3]}
- {at: 17050, consumer: c, event: assigned, partitions: []}
- {at: 17053, group: billing, event: reconciled, member: ObFHut28T1ulcJjBIYzTUg, epoch: 6, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 17067, group: billing, event: reconciled, member: f4pRkgOyS4WS6IS5wFI4MA, epoch: 5, state: UNREVOKED_PARTITIONS, assigned: [orders-6, orders-7], revoking: [orders-4, orders-5]}
- {at: 17193, consumer: b, event: revoked, partitions: [orders-4, orders-5]}
- {at: 17294, consumer: b, event: assigned, partitions: []}
- {at: 17298, group: billing, event: reconciled, member: f4pRkgOyS4WS6IS5wFI4MA, epoch: 6, state: STABLE, assigned: [orders-6, orders-7], revoking: []}
- {at: 17579, group: billing, event: reconciled, member: eJQeMqYbQeKHW6DdrzdiAw, epoch: 6, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 17675, consumer: a, event: assigned, partitions: [orders-3, orders-4, orders-5]}
commits:
- {at: 322, until: 1299, consumer: a, count: 16, offsets: {orders-0: 16}}
- {at: 1363, until: 2348, consumer: a, count: 16, offsets: {orders-1: 12}}
- {at: 2415, until: 3397, consumer: a, count: 16, offsets: {orders-2: 8}}
- {at: 3463, until: 4447, consumer: a, count: 16, offsets: {orders-3: 4}}
- {at: 4512, until: 5501, consumer: a, count: 16, offsets: {orders-3: 20}}
- {at: 7622, until: 8605, consumer: c, count: 16, offsets: {orders-4: 16}}
- {at: 8205, until: 9179, consumer: b, count: 16, offsets: {orders-6: 16}}
- {at: 8671, until: 9640, consumer: c, count: 16, offsets: {orders-5: 12}}
- {at: 9244, until: 10220, consumer: b, count: 16, offsets: {orders-7: 12}}
- {at: 9707, until: 10173, consumer: c, count: 8, offsets: {orders-5: 20}}
- {at: 10287, until: 10739, consumer: b, count: 8, offsets: {orders-7: 20}}
- {at: 17834, until: 18749, consumer: c, count: 15, offsets: {orders-2: 25}}
- {at: 17837, until: 18425, consumer: b, count: 10, offsets: {orders-6: 25}}
- {at: 17864, until: 18780, consumer: a, count: 15, offsets: {orders-5: 25}}
processed:
- {at: 315, until: 1554, consumer: a, partition: orders-0, first: 0, end: 20}
- {at: 1620, until: 2866, consumer: a, partition: orders-1, first: 0, end: 20}
- {at: 2933, until: 4180, consumer: a, partition: orders-2, first: 0, end: 20}
- {at: 4247, until: 5495, consumer: a, partition: orders-3, first: 0, end: 20}
- {at: 7615, until: 8861, consumer: c, partition: orders-4, first: 0, end: 20}
- {at: 8199, until: 9437, consumer: b, partition: orders-6, first: 0, end: 20}
- {at: 8927, until: 10166, consumer: c, partition: orders-5, first: 0, end: 20}
- {at: 9503, until: 10734, consumer: b, partition: orders-7, first: 0, end: 20}
- {at: 17829, until: 18094, consumer: c, partition: orders-0, first: 20, end: 25}
- {at: 17832, until: 18094, consumer: b, partition: orders-7, first: 20, end: 25}
- {at: 17859, until: 18121, consumer: a, partition: orders-3, first: 20, end: 25}
- {at: 18160, until: 18422, consumer: b, partition: orders-6, first: 20, end: 25}
- {at: 18161, until: 18420, consumer: c, partition: orders-1, first: 20, end: 25}
- {at: 18188, until: 18447, consumer: a, partition: orders-4, first: 20, end: 25}
- {at: 18485, until: 18745, consumer: c, partition: orders-2, first: 20, end: 25}
- {at: 18512, until: 18777, consumer: a, partition: orders-5, first: 20, end: 25}
log_start: {}
log_end: {orders-0: 25, orders-1: 25, orders-2: 25, orders-3: 25, orders-4: 25, orders-5: 25, orders-6: 25, orders-7: 25}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 25, orders-1: 25, orders-2: 25, orders-3: 25, orders-4: 25, orders-5: 25, orders-6: 25, orders-7: 25}, records: {processed: 200, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 15}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          25              25              0               ObFHut28T1ulcJjBIYzTUg /127.0.0.1      c'
  - 'billing         orders          1          25              25              0               ObFHut28T1ulcJjBIYzTUg /127.0.0.1      c'
  - 'billing         orders          2          25              25              0               ObFHut28T1ulcJjBIYzTUg /127.0.0.1      c'
  - 'billing         orders          3          25              25              0               eJQeMqYbQeKHW6DdrzdiAw /127.0.0.1      a'
  - 'billing         orders          4          25              25              0               eJQeMqYbQeKHW6DdrzdiAw /127.0.0.1      a'
  - 'billing         orders          5          25              25              0               eJQeMqYbQeKHW6DdrzdiAw /127.0.0.1      a'
  - 'billing         orders          6          25              25              0               f4pRkgOyS4WS6IS5wFI4MA /127.0.0.1      b'
  - 'billing         orders          7          25              25              0               f4pRkgOyS4WS6IS5wFI4MA /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          -               25              25              0               ObFHut28T1ulcJjBIYzTUg /127.0.0.1      c'
  - 'billing         orders          1          -               25              25              0               ObFHut28T1ulcJjBIYzTUg /127.0.0.1      c'
  - 'billing         orders          2          -               25              25              0               ObFHut28T1ulcJjBIYzTUg /127.0.0.1      c'
  - 'billing         orders          3          -               25              25              0               eJQeMqYbQeKHW6DdrzdiAw /127.0.0.1      a'
  - 'billing         orders          4          -               25              25              0               eJQeMqYbQeKHW6DdrzdiAw /127.0.0.1      a'
  - 'billing         orders          5          -               25              25              0               eJQeMqYbQeKHW6DdrzdiAw /127.0.0.1      a'
  - 'billing         orders          6          -               25              25              0               f4pRkgOyS4WS6IS5wFI4MA /127.0.0.1      b'
  - 'billing         orders          7          -               25              25              0               f4pRkgOyS4WS6IS5wFI4MA /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         ObFHut28T1ulcJjBIYzTUg /127.0.0.1      c               3               '
  - 'billing         f4pRkgOyS4WS6IS5wFI4MA /127.0.0.1      b               2               '
  - 'billing         eJQeMqYbQeKHW6DdrzdiAw /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         ObFHut28T1ulcJjBIYzTUg /127.0.0.1      c               3               6               orders:0,1,2         6               orders:0,1,2        '
  - 'billing         f4pRkgOyS4WS6IS5wFI4MA /127.0.0.1      b               2               6               orders:6,7           6               orders:6,7          '
  - 'billing         eJQeMqYbQeKHW6DdrzdiAw /127.0.0.1      a               3               6               orders:3,4,5         6               orders:3,4,5        '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:25694  (1)      range                Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:25694  (1)      range                Stable               6               6                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 35808
