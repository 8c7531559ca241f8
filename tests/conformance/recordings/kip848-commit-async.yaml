# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 3226d639f9bf01085c7478a650f3e4a30722b1c37fa7ac02d34eb98090d44603
topic_ids: {orders: 5d6lQbXXT3COKwhvpKSTtw}
events:
- {at: 1, consumer: a, event: started}
- {at: 47, consumer: a, event: join, member: AKEqQRsuRdmotWKAhmVN2A}
- {at: 107, group: billing, event: group-epoch, epoch: 2}
- {at: 107, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {AKEqQRsuRdmotWKAhmVN2A: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 110, group: billing, event: reconciled, member: AKEqQRsuRdmotWKAhmVN2A, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 158, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 298, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 300, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 300, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 300, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 300, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 301, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 3001, consumer: b, event: started}
- {at: 3059, consumer: b, event: join, member: XwxPsfBWSlezGyAYa5VCkg}
- {at: 3095, group: billing, event: group-epoch, epoch: 3}
- {at: 3096, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {AKEqQRsuRdmotWKAhmVN2A: [orders-0, orders-1, orders-2], XwxPsfBWSlezGyAYa5VCkg: [orders-3, orders-4, orders-5]}}
- {at: 3096, group: billing, event: reconciled, member: XwxPsfBWSlezGyAYa5VCkg, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 3159, consumer: b, event: assigned, partitions: []}
- {at: 4170, group: billing, event: reconciled, member: AKEqQRsuRdmotWKAhmVN2A, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3, orders-4, orders-5]}
- {at: 4351, consumer: a, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 4457, consumer: a, event: assigned, partitions: []}
- {at: 4465, group: billing, event: reconciled, member: AKEqQRsuRdmotWKAhmVN2A, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 5165, group: billing, event: reconciled, member: XwxPsfBWSlezGyAYa5VCkg, epoch: 3, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 5262, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 9663, consumer: a, event: killed}
- {at: 14470, group: billing, event: expired, member: AKEqQRsuRdmotWKAhmVN2A}
- {at: 14470, group: billing, event: group-epoch, epoch: 4}
- {at: 15271, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {XwxPsfBWSlezGyAYa5VCkg: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 15273, group: billing, event: reconciled, member: XwxPsfBWSlezGyAYa5VCkg, epoch: 4, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 15367, consumer: b, event: assigned, partitions: [orders-0, orders-1, orders-2]}
commits:
- {at: 423, until: 1374, consumer: a, count: 15, offsets: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 6, orders-4: 6, orders-5: 6}}
- {at: 1455, until: 2391, consumer: a, count: 14, offsets: {orders-0: 12, orders-1: 12, orders-2: 12, orders-3: 11, orders-4: 11, orders-5: 11}}
- {at: 2473, until: 3463, consumer: a, count: 15, offsets: {orders-0: 17, orders-1: 17, orders-2: 17, orders-3: 17, orders-4: 17, orders-5: 17}}
- {at: 3566, until: 4271, consumer: a, count: 8, offsets: {orders-0: 21, orders-1: 21, orders-2: 21, orders-3: 21, orders-4: 21, orders-5: 21}}
- {at: 4355, until: 4355, consumer: a, count: 1, offsets: {orders-0: 22, orders-1: 22, orders-2: 22, orders-3: 21, orders-4: 21, orders-5: 21}}
- {at: 4563, until: 5548, consumer: a, count: 6, offsets: {orders-0: 28, orders-1: 28, orders-2: 28}}
- {at: 5748, until: 6747, consumer: a, count: 6, offsets: {orders-0: 34, orders-1: 34, orders-2: 34}}
- {at: 5762, until: 6647, consumer: b, count: 7, offsets: {orders-3: 33, orders-4: 33, orders-5: 33}}
- {at: 6848, until: 7846, consumer: b, count: 8, offsets: {orders-3: 39, orders-4: 39, orders-5: 39}}
- {at: 6947, until: 7947, consumer: a, count: 6, offsets: {orders-0: 40, orders-1: 40, orders-2: 40}}
- {at: 8049, until: 9049, consumer: b, count: 6, offsets: {orders-3: 45, orders-4: 45, orders-5: 45}}
- {at: 8145, until: 8945, consumer: a, count: 5, offsets: {orders-0: 45, orders-1: 45, orders-2: 45}}
- {at: 9146, until: 9544, consumer: a, count: 3, offsets: {orders-0: 48, orders-1: 48, orders-2: 48}}
- {at: 9245, until: 10050, consumer: b, count: 5, offsets: {orders-3: 50, orders-4: 50, orders-5: 50}}
- {at: 10250, until: 11246, consumer: b, count: 6, offsets: {orders-3: 56, orders-4: 56, orders-5: 56}}
- {at: 11445, until: 12258, consumer: b, count: 5, offsets: {orders-3: 61, orders-4: 61, orders-5: 61}}
- {at: 12459, until: 13446, consumer: b, count: 7, offsets: {orders-3: 67, orders-4: 67, orders-5: 67}}
- {at: 13627, until: 14450, consumer: b, count: 7, offsets: {orders-3: 72, orders-4: 72, orders-5: 72}}
- {at: 14649, until: 15248, consumer: b, count: 4, offsets: {orders-3: 76, orders-4: 76, orders-5: 76}}
- {at: 15466, until: 15850, consumer: b, count: 3, offsets: {orders-0: 48, orders-1: 48, orders-2: 48, orders-3: 79, orders-4: 79, orders-5: 79}}
- {at: 16792, until: 17769, consumer: b, count: 14, offsets: {orders-0: 89, orders-1: 89, orders-2: 89, orders-3: 88, orders-4: 88, orders-5: 88}}
- {at: 17856, until: 18760, consumer: b, count: 13, offsets: {orders-0: 94, orders-1: 94, orders-2: 94, orders-3: 93, orders-4: 93, orders-5: 93}}
- {at: 18879, until: 19076, consumer: b, count: 3, offsets: {orders-0: 95, orders-1: 95, orders-2: 95, orders-3: 95, orders-4: 95, orders-5: 95}}
processed:
- {at: 350, until: 4330, consumer: a, partition: orders-0, first: 0, end: 22}
- {at: 360, until: 4340, consumer: a, partition: orders-1, first: 0, end: 22}
- {at: 371, until: 4350, consumer: a, partition: orders-2, first: 0, end: 22}
- {at: 381, until: 4240, consumer: a, partition: orders-3, first: 0, end: 21}
- {at: 390, until: 4252, consumer: a, partition: orders-4, first: 0, end: 21}
- {at: 401, until: 4261, consumer: a, partition: orders-5, first: 0, end: 21}
- {at: 4537, until: 9520, consumer: a, partition: orders-0, first: 22, end: 48}
- {at: 4547, until: 9530, consumer: a, partition: orders-1, first: 22, end: 48}
- {at: 4558, until: 9540, consumer: a, partition: orders-2, first: 22, end: 48}
- {at: 5695, until: 15224, consumer: b, partition: orders-3, first: 21, end: 76}
- {at: 5771, until: 15233, consumer: b, partition: orders-4, first: 21, end: 76}
- {at: 5840, until: 15242, consumer: b, partition: orders-5, first: 21, end: 76}
- {at: 15446, until: 19047, consumer: b, partition: orders-3, first: 76, end: 95}
- {at: 15451, until: 19057, consumer: b, partition: orders-4, first: 76, end: 95}
- {at: 15458, until: 19068, consumer: b, partition: orders-5, first: 76, end: 95}
- {at: 15862, until: 18930, consumer: b, partition: orders-0, first: 48, end: 95}
- {at: 16172, until: 18941, consumer: b, partition: orders-1, first: 48, end: 95}
- {at: 16483, until: 18953, consumer: b, partition: orders-2, first: 48, end: 95}
log_start: {}
log_end: {orders-0: 95, orders-1: 95, orders-2: 95, orders-3: 95, orders-4: 95, orders-5: 95}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 95, orders-1: 95, orders-2: 95, orders-3: 95, orders-4: 95, orders-5: 95}, records: {processed: 570, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 29}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          95              95              0               XwxPsfBWSlezGyAYa5VCkg /127.0.0.1      b'
  - 'billing         orders          1          95              95              0               XwxPsfBWSlezGyAYa5VCkg /127.0.0.1      b'
  - 'billing         orders          2          95              95              0               XwxPsfBWSlezGyAYa5VCkg /127.0.0.1      b'
  - 'billing         orders          3          95              95              0               XwxPsfBWSlezGyAYa5VCkg /127.0.0.1      b'
  - 'billing         orders          4          95              95              0               XwxPsfBWSlezGyAYa5VCkg /127.0.0.1      b'
  - 'billing         orders          5          95              95              0               XwxPsfBWSlezGyAYa5VCkg /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               95              95              0               XwxPsfBWSlezGyAYa5VCkg /127.0.0.1      b'
  - 'billing         orders          1          0               95              95              0               XwxPsfBWSlezGyAYa5VCkg /127.0.0.1      b'
  - 'billing         orders          2          0               95              95              0               XwxPsfBWSlezGyAYa5VCkg /127.0.0.1      b'
  - 'billing         orders          3          0               95              95              0               XwxPsfBWSlezGyAYa5VCkg /127.0.0.1      b'
  - 'billing         orders          4          0               95              95              0               XwxPsfBWSlezGyAYa5VCkg /127.0.0.1      b'
  - 'billing         orders          5          0               95              95              0               XwxPsfBWSlezGyAYa5VCkg /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         XwxPsfBWSlezGyAYa5VCkg /127.0.0.1      b               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         XwxPsfBWSlezGyAYa5VCkg /127.0.0.1      b               6               4               orders:0,1,2,3,4,5   4               orders:0,1,2,3,4,5  '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:23937  (1)      uniform              Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:23937  (1)      uniform              Stable               4               4                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 40440
