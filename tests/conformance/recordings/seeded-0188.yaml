# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 932622cd482ba3923851e0bddf5caa55ff14381b3b3916e0d8f98f495329c06d
topic_ids: {orders: tgYz88SyRNutUb6LwM1RZg}
events:
- {at: 0, consumer: a, event: started}
- {at: 38, consumer: a, event: join, member: J0Q_2krCRGySIVm23h30kA}
- {at: 95, group: billing, event: group-epoch, epoch: 2}
- {at: 97, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {J0Q_2krCRGySIVm23h30kA: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5, orders-6]}}
- {at: 103, group: billing, event: reconciled, member: J0Q_2krCRGySIVm23h30kA, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5, orders-6], revoking: []}
- {at: 140, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5, orders-6]}
- {at: 249, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 252, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 252, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 253, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 253, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 253, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 253, consumer: a, event: reset, partition: orders-6, offset: 0}
- {at: 1601, consumer: b, event: started}
- {at: 1642, consumer: b, event: join, member: S9KmM8L0QVOzc60k59IJrg}
- {at: 1659, group: billing, event: group-epoch, epoch: 3}
- {at: 1660, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {J0Q_2krCRGySIVm23h30kA: [orders-0, orders-1, orders-2, orders-3], S9KmM8L0QVOzc60k59IJrg: [orders-4, orders-5, orders-6]}}
- {at: 1663, group: billing, event: reconciled, member: S9KmM8L0QVOzc60k59IJrg, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 1741, consumer: b, event: assigned, partitions: []}
- {at: 3142, group: billing, event: reconciled, member: J0Q_2krCRGySIVm23h30kA, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2, orders-3], revoking: [orders-4, orders-5, orders-6]}
- {at: 3222, consumer: a, event: revoked, partitions: [orders-4, orders-5, orders-6]}
- {at: 3222, consumer: a, event: assigned, partitions: []}
- {at: 3224, group: billing, event: reconciled, member: J0Q_2krCRGySIVm23h30kA, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3], revoking: []}
- {at: 4745, group: billing, event: reconciled, member: S9KmM8L0QVOzc60k59IJrg, epoch: 3, state: STABLE, assigned: [orders-4, orders-5, orders-6], revoking: []}
- {at: 4843, consumer: b, event: assigned, partitions: [orders-4, orders-5, orders-6]}
- {at: 5400, consumer: c, event: started}
- {at: 5447, consumer: c, event: join, member: 9orfD5LYQw6nqa2slTLxcA}
- {at: 5457, group: billing, event: group-epoch, epoch: 4}
- {at: 5458, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {9orfD5LYQw6nqa2slTLxcA: [orders-2, orders-3], J0Q_2krCRGySIVm23h30kA: [orders-0, orders-1], S9KmM8L0QVOzc60k59IJrg: [orders-4, orders-5, orders-6]}}
- {at: 5458, group: billing, event: reconciled, member: 9orfD5LYQw6nqa2slTLxcA, epoch: 4, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 5549, consumer: c, event: assigned, partitions: []}
- {at: 6225, group: billing, event: reconciled, member: J0Q_2krCRGySIVm23h30kA, epoch: 3, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1], revoking: [orders-2, orders-3]}
- {at: 6419, consumer: a, event: revoked, partitions: [orders-2, orders-3]}
- {at: 6525, consumer: a, event: assigned, partitions: []}
- {at: 6530, group: billing, event: reconciled, member: J0Q_2krCRGySIVm23h30kA, epoch: 4, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 7844, group: billing, event: reconciled, member: S9KmM8L0QVOzc60k59IJrg, epoch: 4, state: STABLE, assigned: [orders-4, orders-5, orders-6], revoking: []}
- {at: 8553, group: billing, event: reconciled, member: 9orfD5LYQw6nqa2slTLxcA, epoch: 4, state: STABLE, assigned: [orders-2, orders-3], revoking: []}
- {at: 8650, consumer: c, event: assigned, partitions: [orders-2, orders-3]}
commits:
- {at: 288, until: 1223, consumer: a, count: 12, offsets: {orders-4: 2}}
- {at: 1327, until: 2221, consumer: a, count: 10, offsets: {orders-0: 4}}
- {at: 2328, until: 3221, consumer: a, count: 10, offsets: {orders-3: 5}}
- {at: 3627, until: 4522, consumer: a, count: 7, offsets: {orders-2: 7}}
- {at: 4630, until: 5325, consumer: a, count: 5, offsets: {orders-3: 8}}
- {at: 4975, until: 5624, consumer: b, count: 12, offsets: {orders-6: 8}}
- {at: 5722, until: 6419, consumer: a, count: 5, offsets: {orders-0: 10}}
- {at: 6127, until: 7021, consumer: b, count: 6, offsets: {orders-6: 10}}
- {at: 6524, until: 6524, consumer: a, count: 1, offsets: {orders-1: 10}}
- {at: 7123, until: 7923, consumer: a, count: 4, offsets: {orders-1: 12}}
- {at: 7540, until: 8423, consumer: b, count: 6, offsets: {orders-6: 12}}
- {at: 8525, until: 9331, consumer: a, count: 4, offsets: {orders-1: 14}}
- {at: 8790, until: 9525, consumer: c, count: 10, offsets: {orders-3: 14}}
- {at: 8929, until: 9838, consumer: b, count: 6, offsets: {orders-6: 14}}
- {at: 9925, until: 10726, consumer: a, count: 4, offsets: {orders-1: 16}}
- {at: 10121, until: 10221, consumer: c, count: 2, offsets: {orders-3: 15}}
- {at: 10322, until: 11219, consumer: b, count: 6, offsets: {orders-6: 16}}
- {at: 11321, until: 12125, consumer: a, count: 4, offsets: {orders-1: 18}}
- {at: 11721, until: 12625, consumer: b, count: 6, offsets: {orders-6: 18}}
- {at: 12539, until: 13023, consumer: c, count: 8, offsets: {orders-3: 19}}
- {at: 12720, until: 13524, consumer: a, count: 4, offsets: {orders-1: 20}}
- {at: 13132, until: 14022, consumer: b, count: 6, offsets: {orders-6: 20}}
- {at: 13633, until: 14423, consumer: c, count: 4, offsets: {orders-3: 21}}
- {at: 14128, until: 14923, consumer: a, count: 4, offsets: {orders-1: 22}}
- {at: 14532, until: 15421, consumer: b, count: 6, offsets: {orders-6: 22}}
- {at: 15028, until: 15825, consumer: c, count: 4, offsets: {orders-3: 23}}
- {at: 15521, until: 16324, consumer: a, count: 4, offsets: {orders-1: 24}}
- {at: 15928, until: 16927, consumer: b, count: 18, offsets: {orders-5: 26}}
- {at: 16421, until: 17231, consumer: c, count: 16, offsets: {orders-3: 31}}
- {at: 16780, until: 17021, consumer: a, count: 14, offsets: {orders-1: 31}}
- {at: 16937, until: 17420, consumer: b, count: 6, offsets: {orders-5: 30}}
processed:
- {at: 275, until: 2919, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 295, until: 3020, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 321, until: 3121, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 419, until: 3218, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 522, until: 2620, consumer: a, partition: orders-4, first: 0, end: 4}
- {at: 643, until: 2733, consumer: a, partition: orders-5, first: 0, end: 4}
- {at: 733, until: 2820, consumer: a, partition: orders-6, first: 0, end: 4}
- {at: 3623, until: 6417, consumer: a, partition: orders-0, first: 5, end: 10}
- {at: 3719, until: 5820, consumer: a, partition: orders-1, first: 5, end: 9}
- {at: 3815, until: 5921, consumer: a, partition: orders-2, first: 5, end: 9}
- {at: 3921, until: 6017, consumer: a, partition: orders-3, first: 5, end: 9}
- {at: 4970, until: 17319, consumer: b, partition: orders-4, first: 4, end: 31}
- {at: 5000, until: 17416, consumer: b, partition: orders-5, first: 4, end: 30}
- {at: 5032, until: 16962, consumer: b, partition: orders-6, first: 4, end: 29}
- {at: 6516, until: 6516, consumer: a, partition: orders-1, first: 9, end: 10}
- {at: 7121, until: 16929, consumer: a, partition: orders-0, first: 10, end: 31}
- {at: 7218, until: 17018, consumer: a, partition: orders-1, first: 10, end: 31}
- {at: 8784, until: 17120, consumer: c, partition: orders-2, first: 9, end: 31}
- {at: 8834, until: 17226, consumer: c, partition: orders-3, first: 9, end: 31}
log_start: {}
log_end: {orders-0: 31, orders-1: 31, orders-2: 31, orders-3: 31, orders-4: 31, orders-5: 30, orders-6: 29}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 31, orders-1: 31, orders-2: 31, orders-3: 31, orders-4: 31, orders-5: 30, orders-6: 29}, records: {processed: 214, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          4          31              31              0               S9KmM8L0QVOzc60k59IJrg /127.0.0.1      b'
  - 'billing         orders          5          30              30              0               S9KmM8L0QVOzc60k59IJrg /127.0.0.1      b'
  - 'billing         orders          6          29              29              0               S9KmM8L0QVOzc60k59IJrg /127.0.0.1      b'
  - 'billing         orders          0          31              31              0               J0Q_2krCRGySIVm23h30kA /127.0.0.1      a'
  - 'billing         orders          1          31              31              0               J0Q_2krCRGySIVm23h30kA /127.0.0.1      a'
  - 'billing         orders          2          31              31              0               9orfD5LYQw6nqa2slTLxcA /127.0.0.1      c'
  - 'billing         orders          3          31              31              0               9orfD5LYQw6nqa2slTLxcA /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          4          -               31              31              0               S9KmM8L0QVOzc60k59IJrg /127.0.0.1      b'
  - 'billing         orders          5          -               30              30              0               S9KmM8L0QVOzc60k59IJrg /127.0.0.1      b'
  - 'billing         orders          6          -               29              29              0               S9KmM8L0QVOzc60k59IJrg /127.0.0.1      b'
  - 'billing         orders          0          -               31              31              0               J0Q_2krCRGySIVm23h30kA /127.0.0.1      a'
  - 'billing         orders          1          -               31              31              0               J0Q_2krCRGySIVm23h30kA /127.0.0.1      a'
  - 'billing         orders          2          -               31              31              0               9orfD5LYQw6nqa2slTLxcA /127.0.0.1      c'
  - 'billing         orders          3          -               31              31              0               9orfD5LYQw6nqa2slTLxcA /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         S9KmM8L0QVOzc60k59IJrg b                 /127.0.0.1      b               3               '
  - 'billing         J0Q_2krCRGySIVm23h30kA a                 /127.0.0.1      a               2               '
  - 'billing         9orfD5LYQw6nqa2slTLxcA c                 /127.0.0.1      c               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         S9KmM8L0QVOzc60k59IJrg b                 /127.0.0.1      b               3               4               orders:4,5,6         4               orders:4,5,6        '
  - 'billing         J0Q_2krCRGySIVm23h30kA a                 /127.0.0.1      a               2               4               orders:0,1           4               orders:0,1          '
  - 'billing         9orfD5LYQw6nqa2slTLxcA c                 /127.0.0.1      c               2               4               orders:2,3           4               orders:2,3          '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:26204  (1)      uniform              Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:26204  (1)      uniform              Stable               4               4                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 43624
