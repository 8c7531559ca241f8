# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 39758b8908c930b9a1bb821cb74722c470d929ebbb8bb40ad8a59799dcec8e9f
topic_ids: {orders: _2KSrnI3T6SpJ3tatQlVbw}
events:
- {at: 1, consumer: a, event: started}
- {at: 101, consumer: a, event: join, member: wWhR526rSsaYwwHbq67I1g}
- {at: 138, group: billing, event: group-epoch, epoch: 2}
- {at: 138, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {wWhR526rSsaYwwHbq67I1g: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5, orders-6]}}
- {at: 143, group: billing, event: reconciled, member: wWhR526rSsaYwwHbq67I1g, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5, orders-6], revoking: []}
- {at: 304, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5, orders-6]}
- {at: 460, consumer: a, event: reset, partition: orders-0, offset: 60}
- {at: 461, consumer: a, event: reset, partition: orders-1, offset: 60}
- {at: 461, consumer: a, event: reset, partition: orders-2, offset: 60}
- {at: 464, consumer: a, event: reset, partition: orders-3, offset: 60}
- {at: 464, consumer: a, event: reset, partition: orders-4, offset: 60}
- {at: 465, consumer: a, event: reset, partition: orders-5, offset: 60}
- {at: 465, consumer: a, event: reset, partition: orders-6, offset: 60}
- {at: 1505, consumer: b, event: started}
- {at: 1588, consumer: b, event: join, member: zNoT_GPdSf2vhEEjpqT0tw}
- {at: 1642, group: billing, event: group-epoch, epoch: 3}
- {at: 1642, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {wWhR526rSsaYwwHbq67I1g: [orders-0, orders-1, orders-2, orders-3], zNoT_GPdSf2vhEEjpqT0tw: [orders-4, orders-5, orders-6]}}
- {at: 1643, group: billing, event: reconciled, member: zNoT_GPdSf2vhEEjpqT0tw, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 1790, consumer: b, event: assigned, partitions: []}
- {at: 2200, consumer: c, event: started}
- {at: 2273, consumer: c, event: join, member: px8U_ig4S_S9S1wWo0livw}
- {at: 2297, group: billing, event: group-epoch, epoch: 4}
- {at: 2299, group: billing, event: reconciled, member: px8U_ig4S_S9S1wWo0livw, epoch: 3, state: STABLE, assigned: [], revoking: []}
- {at: 2310, group: billing, event: reconciled, member: wWhR526rSsaYwwHbq67I1g, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2, orders-3], revoking: [orders-4, orders-5, orders-6]}
- {at: 2481, consumer: c, event: assigned, partitions: []}
- {at: 2508, consumer: a, event: revoked, partitions: [orders-4, orders-5, orders-6]}
- {at: 2528, consumer: a, event: assigned, partitions: []}
- {at: 2546, group: billing, event: reconciled, member: wWhR526rSsaYwwHbq67I1g, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3], revoking: []}
- {at: 3805, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {px8U_ig4S_S9S1wWo0livw: [orders-2, orders-3], wWhR526rSsaYwwHbq67I1g: [orders-0, orders-1], zNoT_GPdSf2vhEEjpqT0tw: [orders-4, orders-5, orders-6]}}
- {at: 3806, group: billing, event: reconciled, member: zNoT_GPdSf2vhEEjpqT0tw, epoch: 4, state: STABLE, assigned: [orders-4, orders-5, orders-6], revoking: []}
- {at: 3992, consumer: b, event: assigned, partitions: [orders-4, orders-5, orders-6]}
- {at: 4489, group: billing, event: reconciled, member: px8U_ig4S_S9S1wWo0livw, epoch: 4, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 4544, group: billing, event: reconciled, member: wWhR526rSsaYwwHbq67I1g, epoch: 3, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1], revoking: [orders-2, orders-3]}
- {at: 4714, consumer: a, event: revoked, partitions: [orders-2, orders-3]}
- {at: 4838, consumer: a, event: assigned, partitions: []}
- {at: 4849, group: billing, event: reconciled, member: wWhR526rSsaYwwHbq67I1g, epoch: 4, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 6489, group: billing, event: reconciled, member: px8U_ig4S_S9S1wWo0livw, epoch: 4, state: STABLE, assigned: [orders-2, orders-3], revoking: []}
- {at: 6681, consumer: c, event: assigned, partitions: [orders-2, orders-3]}
- {at: 10563, consumer: a, event: killed}
- {at: 13351, consumer: a, event: started}
- {at: 13394, consumer: a, event: join, member: VA8QTPaKRMOnPdFclXMPJQ}
- {at: 13418, group: billing, event: group-epoch, epoch: 5}
- {at: 13426, group: billing, event: target, epoch: 5, assignor: uniform, assignment: {VA8QTPaKRMOnPdFclXMPJQ: [orders-6], px8U_ig4S_S9S1wWo0livw: [orders-2, orders-3], wWhR526rSsaYwwHbq67I1g: [orders-0, orders-1], zNoT_GPdSf2vhEEjpqT0tw: [orders-4, orders-5]}}
- {at: 13427, group: billing, event: reconciled, member: VA8QTPaKRMOnPdFclXMPJQ, epoch: 5, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 13600, consumer: a, event: assigned, partitions: []}
- {at: 14008, group: billing, event: reconciled, member: zNoT_GPdSf2vhEEjpqT0tw, epoch: 4, state: UNREVOKED_PARTITIONS, assigned: [orders-4, orders-5], revoking: [orders-6]}
- {at: 14167, consumer: b, event: revoked, partitions: [orders-6]}
- {at: 14265, consumer: b, event: assigned, partitions: []}
- {at: 14269, group: billing, event: reconciled, member: zNoT_GPdSf2vhEEjpqT0tw, epoch: 5, state: STABLE, assigned: [orders-4, orders-5], revoking: []}
- {at: 14690, group: billing, event: reconciled, member: px8U_ig4S_S9S1wWo0livw, epoch: 5, state: STABLE, assigned: [orders-2, orders-3], revoking: []}
- {at: 15605, group: billing, event: reconciled, member: VA8QTPaKRMOnPdFclXMPJQ, epoch: 5, state: STABLE, assigned: [orders-6], revoking: []}
- {at: 15792, consumer: a, event: assigned, partitions: [orders-6]}
- {at: 16140, group: billing, event: expired, member: wWhR526rSsaYwwHbq67I1g}
- {at: 16141, group: billing, event: group-epoch, epoch: 6}
- {at: 16269, group: billing, event: target, epoch: 6, assignor: uniform, assignment: {VA8QTPaKRMOnPdFclXMPJQ: [orders-0, orders-6], px8U_ig4S_S9S1wWo0livw: [orders-2, orders-3], zNoT_GPdSf2vhEEjpqT0tw: [orders-1, orders-4, orders-5]}}
- {at: 16270, group: billing, event: reconciled, member: zNoT_GPdSf2vhEEjpqT0tw, epoch: 6, state: STABLE, assigned: [orders-1, orders-4, orders-5], revoking: []}
- {at: 16389, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 16693, group: billing, event: reconciled, member: px8U_ig4S_S9S1wWo0livw, epoch: 6, state: STABLE, assigned: [orders-2, orders-3], revoking: []}
- {at: 17807, group: billing, event: group-epoch, epoch: 7}
- {at: 17807, group: billing, event: target, epoch: 7, assignor: uniform, assignment: {VA8QTPaKRMOnPdFclXMPJQ: [orders-0, orders-6, orders-7], px8U_ig4S_S9S1wWo0livw: [orders-2, orders-3, orders-8], zNoT_GPdSf2vhEEjpqT0tw: [orders-1, orders-4, orders-5]}}
- {at: 17808, group: billing, event: reconciled, member: VA8QTPaKRMOnPdFclXMPJQ, epoch: 7, state: STABLE, assigned: [orders-0, orders-6, orders-7], revoking: []}
- {at: 17938, consumer: a, event: assigned, partitions: [orders-0, orders-7]}
- {at: 18399, group: billing, event: reconciled, member: zNoT_GPdSf2vhEEjpqT0tw, epoch: 7, state: STABLE, assigned: [orders-1, orders-4, orders-5], revoking: []}
- {at: 18691, group: billing, event: reconciled, member: px8U_ig4S_S9S1wWo0livw, epoch: 7, state: STABLE, assigned: [orders-2, orders-3, orders-8], revoking: []}
- {at: 18862, consumer: c, event: assigned, partitions: [orders-8]}
- {at: 18968, consumer: c, event: reset, partition: orders-8, offset: 0}
- {at: 18968, consumer: a, event: reset, partition: orders-7, offset: 0}
commits:
- {at: 2024, until: 2415, consumer: a, count: 2, offsets: {orders-0: 60, orders-1: 60, orders-2: 60, orders-3: 60, orders-4: 60, orders-5: 60, orders-6: 60}}
- {at: 4323, until: 4620, consumer: a, count: 2, offsets: {orders-0: 60, orders-1: 60, orders-2: 60, orders-3: 60}}
- {at: 5778, until: 5778, consumer: b, count: 1, offsets: {orders-4: 60, orders-5: 60, orders-6: 60}}
- {at: 6537, until: 6537, consumer: a, count: 1, offsets: {orders-0: 60, orders-1: 60}}
- {at: 7495, until: 7495, consumer: b, count: 1, offsets: {orders-4: 60, orders-5: 60, orders-6: 60}}
- {at: 8253, until: 8253, consumer: a, count: 1, offsets: {orders-0: 60, orders-1: 60}}
- {at: 8425, until: 8425, consumer: c, count: 1, offsets: {orders-2: 60, orders-3: 60}}
- {at: 9217, until: 9217, consumer: b, count: 1, offsets: {orders-4: 60, orders-5: 60, orders-6: 60}}
- {at: 9972, until: 9972, consumer: a, count: 1, offsets: {orders-0: 60, orders-1: 60}}
- {at: 10138, until: 10138, consumer: c, count: 1, offsets: {orders-2: 60, orders-3: 60}}
- {at: 10933, until: 10933, consumer: b, count: 1, offsets: {orders-4: 60, orders-5: 60, orders-6: 60}}
- {at: 11869, until: 11869, consumer: c, count: 1, offsets: {orders-2: 60, orders-3: 60}}
- {at: 12696, until: 12696, consumer: b, count: 1, offsets: {orders-4: 60, orders-5: 60, orders-6: 60}}
- {at: 13599, until: 13599, consumer: c, count: 1, offsets: {orders-2: 60, orders-3: 60}}
- {at: 14069, until: 14069, consumer: b, count: 1, offsets: {orders-4: 60, orders-5: 60, orders-6: 60}}
- {at: 15389, until: 15389, consumer: c, count: 1, offsets: {orders-2: 60, orders-3: 60}}
- {at: 15995, until: 16290, consumer: b, count: 2, offsets: {orders-4: 60, orders-5: 60}}
- {at: 17144, until: 17144, consumer: c, count: 1, offsets: {orders-2: 60, orders-3: 60}}
- {at: 17541, until: 17911, consumer: a, count: 2, offsets: {orders-6: 60}}
- {at: 18122, until: 18122, consumer: b, count: 1, offsets: {orders-1: 60, orders-4: 60, orders-5: 60}}
- {at: 18760, until: 18760, consumer: c, count: 1, offsets: {orders-2: 60, orders-3: 60}}
- {at: 18865, until: 18865, consumer: c, count: 1, offsets: {orders-2: 60, orders-3: 60}}
- {at: 19689, until: 19689, consumer: a, count: 1, offsets: {orders-0: 60, orders-6: 60, orders-7: 0}}
- {at: 19855, until: 19855, consumer: b, count: 1, offsets: {orders-1: 60, orders-4: 60, orders-5: 60}}
- {at: 20585, until: 20585, consumer: c, count: 1, offsets: {orders-2: 60, orders-3: 60, orders-8: 0}}
- {at: 21408, until: 21408, consumer: a, count: 1, offsets: {orders-0: 60, orders-6: 60, orders-7: 0}}
- {at: 21616, until: 21616, consumer: b, count: 1, offsets: {orders-1: 60, orders-4: 60, orders-5: 60}}
- {at: 22295, until: 22295, consumer: c, count: 1, offsets: {orders-2: 60, orders-3: 60, orders-8: 0}}
processed: []
log_start: {}
log_end: {orders-0: 60, orders-1: 60, orders-2: 60, orders-3: 60, orders-4: 60, orders-5: 60, orders-6: 60, orders-7: 0, orders-8: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 60, orders-1: 60, orders-2: 60, orders-3: 60, orders-4: 60, orders-5: 60, orders-6: 60, orders-7: 0, orders-8: 0}, records: {processed: 0, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 420, pending: 0}, pace: 0}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          60              60              0               VA8QTPaKRMOnPdFclXMPJQ /127.0.0.1      a'
  - 'billing         orders          6          60              60              0               VA8QTPaKRMOnPdFclXMPJQ /127.0.0.1      a'
  - 'billing         orders          7          0               0               0               VA8QTPaKRMOnPdFclXMPJQ /127.0.0.1      a'
  - 'billing         orders          1          60              60              0               zNoT_GPdSf2vhEEjpqT0tw /127.0.0.1      b'
  - 'billing         orders          4          60              60              0               zNoT_GPdSf2vhEEjpqT0tw /127.0.0.1      b'
  - 'billing         orders          5          60              60              0               zNoT_GPdSf2vhEEjpqT0tw /127.0.0.1      b'
  - 'billing         orders          2          60              60              0               px8U_ig4S_S9S1wWo0livw /127.0.0.1      c'
  - 'billing         orders          3          60              60              0               px8U_ig4S_S9S1wWo0livw /127.0.0.1      c'
  - 'billing         orders          8          0               0               0               px8U_ig4S_S9S1wWo0livw /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          -               60              60              0               VA8QTPaKRMOnPdFclXMPJQ /127.0.0.1      a'
  - 'billing         orders          6          -               60              60              0               VA8QTPaKRMOnPdFclXMPJQ /127.0.0.1      a'
  - 'billing         orders          7          -               0               0               0               VA8QTPaKRMOnPdFclXMPJQ /127.0.0.1      a'
  - 'billing         orders          1          -               60              60              0               zNoT_GPdSf2vhEEjpqT0tw /127.0.0.1      b'
  - 'billing         orders          4          -               60              60              0               zNoT_GPdSf2vhEEjpqT0tw /127.0.0.1      b'
  - 'billing         orders          5          -               60              60              0               zNoT_GPdSf2vhEEjpqT0tw /127.0.0.1      b'
  - 'billing         orders          2          -               60              60              0               px8U_ig4S_S9S1wWo0livw /127.0.0.1      c'
  - 'billing         orders          3          -               60              60              0               px8U_ig4S_S9S1wWo0livw /127.0.0.1      c'
  - 'billing         orders          8          -               0               0               0               px8U_ig4S_S9S1wWo0livw /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         VA8QTPaKRMOnPdFclXMPJQ /127.0.0.1      a               3               '
  - 'billing         zNoT_GPdSf2vhEEjpqT0tw /127.0.0.1      b               3               '
  - 'billing         px8U_ig4S_S9S1wWo0livw /127.0.0.1      c               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         VA8QTPaKRMOnPdFclXMPJQ /127.0.0.1      a               3               7               orders:0,6,7         7               orders:0,6,7        '
  - 'billing         zNoT_GPdSf2vhEEjpqT0tw /127.0.0.1      b               3               7               orders:1,4,5         7               orders:1,4,5        '
  - 'billing         px8U_ig4S_S9S1wWo0livw /127.0.0.1      c               3               7               orders:2,3,8         7               orders:2,3,8        '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:28558  (1)      uniform              Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:28558  (1)      uniform              Stable               7               7                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 30683
