# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: ba8724cccd28c090871276469da2860fd1d18da9be3dd3af8f428adc33ca2fba
topic_ids: {orders: oLKgLGLLThi25iJGPIqxWw}
events:
- {at: 0, consumer: a, event: started}
- {at: 32, consumer: a, event: join, member: taycKUe6TySzA_HRHTNRrw}
- {at: 58, group: billing, event: group-epoch, epoch: 2}
- {at: 58, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {taycKUe6TySzA_HRHTNRrw: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 60, group: billing, event: reconciled, member: taycKUe6TySzA_HRHTNRrw, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 237, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 352, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 355, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 356, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 356, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 356, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 356, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 1600, consumer: b, event: started}
- {at: 1631, consumer: b, event: join, member: fDZGHdFbT_OdiAsKptyb9A}
- {at: 1648, group: billing, event: group-epoch, epoch: 3}
- {at: 1649, group: billing, event: target, epoch: 3, assignor: uniform, assignment: {fDZGHdFbT_OdiAsKptyb9A: [orders-3, orders-4, orders-5], taycKUe6TySzA_HRHTNRrw: [orders-0, orders-1, orders-2]}}
- {at: 1650, group: billing, event: reconciled, member: fDZGHdFbT_OdiAsKptyb9A, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 1832, consumer: b, event: assigned, partitions: []}
- {at: 2244, group: billing, event: reconciled, member: taycKUe6TySzA_HRHTNRrw, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3, orders-4, orders-5]}
- {at: 2420, consumer: a, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 2524, consumer: a, event: assigned, partitions: []}
- {at: 2528, group: billing, event: reconciled, member: taycKUe6TySzA_HRHTNRrw, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 3101, consumer: c, event: started}
- {at: 3143, consumer: c, event: join, member: ohxIXQteSpaNiDfNqP5AqQ}
- {at: 3170, group: billing, event: group-epoch, epoch: 4}
- {at: 3170, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {fDZGHdFbT_OdiAsKptyb9A: [orders-3, orders-4], ohxIXQteSpaNiDfNqP5AqQ: [orders-2, orders-5], taycKUe6TySzA_HRHTNRrw: [orders-0, orders-1]}}
- {at: 3170, group: billing, event: reconciled, member: ohxIXQteSpaNiDfNqP5AqQ, epoch: 4, state: UNRELEASED_PARTITIONS, assigned: [orders-5], revoking: []}
- {at: 3346, consumer: c, event: assigned, partitions: [orders-5]}
- {at: 3837, group: billing, event: reconciled, member: fDZGHdFbT_OdiAsKptyb9A, epoch: 4, state: STABLE, assigned: [orders-3, orders-4], revoking: []}
- {at: 4033, consumer: b, event: assigned, partitions: [orders-3, orders-4]}
- {at: 4530, group: billing, event: reconciled, member: taycKUe6TySzA_HRHTNRrw, epoch: 3, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1], revoking: [orders-2]}
- {at: 4741, consumer: a, event: revoked, partitions: [orders-2]}
- {at: 4744, consumer: a, event: assigned, partitions: []}
- {at: 4753, group: billing, event: reconciled, member: taycKUe6TySzA_HRHTNRrw, epoch: 4, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 5348, group: billing, event: reconciled, member: ohxIXQteSpaNiDfNqP5AqQ, epoch: 4, state: STABLE, assigned: [orders-2, orders-5], revoking: []}
- {at: 5553, consumer: c, event: assigned, partitions: [orders-2]}
- {at: 12263, consumer: b, event: revoked, partitions: [orders-3, orders-4]}
- {at: 12263, consumer: b, event: leave, epoch: -1}
- {at: 12265, group: billing, event: group-epoch, epoch: 5}
- {at: 12334, consumer: b, event: stopped}
- {at: 13568, group: billing, event: target, epoch: 5, assignor: uniform, assignment: {ohxIXQteSpaNiDfNqP5AqQ: [orders-2, orders-3, orders-5], taycKUe6TySzA_HRHTNRrw: [orders-0, orders-1, orders-4]}}
- {at: 13571, group: billing, event: reconciled, member: ohxIXQteSpaNiDfNqP5AqQ, epoch: 5, state: STABLE, assigned: [orders-2, orders-3, orders-5], revoking: []}
- {at: 13722, consumer: c, event: assigned, partitions: [orders-3]}
- {at: 15336, consumer: b, event: started}
- {at: 15471, consumer: b, event: join, member: 1POu55kCS3STaoVAGH5i0g}
- {at: 15543, group: billing, event: group-epoch, epoch: 6}
- {at: 15543, group: billing, event: target, epoch: 6, assignor: uniform, assignment: {1POu55kCS3STaoVAGH5i0g: [orders-4, orders-5], ohxIXQteSpaNiDfNqP5AqQ: [orders-2, orders-3], taycKUe6TySzA_HRHTNRrw: [orders-0, orders-1]}}
- {at: 15543, group: billing, event: reconciled, member: 1POu55kCS3STaoVAGH5i0g, epoch: 6, state: UNRELEASED_PARTITIONS, assigned: [orders-4], revoking: []}
- {at: 15594, consumer: b, event: assigned, partitions: [orders-4]}
- {at: 15725, group: billing, event: reconciled, member: ohxIXQteSpaNiDfNqP5AqQ, epoch: 5, state: UNREVOKED_PARTITIONS, assigned: [orders-2, orders-3], revoking: [orders-5]}
- {at: 15842, consumer: c, event: revoked, partitions: [orders-5]}
- {at: 15849, consumer: c, event: assigned, partitions: []}
- {at: 15857, group: billing, event: reconciled, member: ohxIXQteSpaNiDfNqP5AqQ, epoch: 6, state: STABLE, assigned: [orders-2, orders-3], revoking: []}
- {at: 16221, group: billing, event: reconciled, member: taycKUe6TySzA_HRHTNRrw, epoch: 6, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 17608, group: billing, event: reconciled, member: 1POu55kCS3STaoVAGH5i0g, epoch: 6, state: STABLE, assigned: [orders-4, orders-5], revoking: []}
- {at: 17747, consumer: b, event: assigned, partitions: [orders-5]}
commits:
- {at: 2023, until: 2357, consumer: a, count: 2, offsets: {orders-0: 22, orders-1: 22, orders-2: 22, orders-3: 22, orders-4: 22, orders-5: 21}}
- {at: 4235, until: 4649, consumer: a, count: 2, offsets: {orders-0: 24, orders-1: 24, orders-2: 24}}
- {at: 5134, until: 5457, consumer: c, count: 2, offsets: {orders-5: 24}}
- {at: 5856, until: 5856, consumer: b, count: 1, offsets: {orders-3: 25, orders-4: 25}}
- {at: 6453, until: 6453, consumer: a, count: 1, offsets: {orders-0: 26, orders-1: 26}}
- {at: 7263, until: 7263, consumer: c, count: 1, offsets: {orders-2: 26, orders-5: 26}}
- {at: 7527, until: 7527, consumer: b, count: 1, offsets: {orders-3: 26, orders-4: 26}}
- {at: 8222, until: 8222, consumer: a, count: 1, offsets: {orders-0: 27, orders-1: 27}}
- {at: 9024, until: 9024, consumer: c, count: 1, offsets: {orders-2: 27, orders-5: 27}}
- {at: 9239, until: 9239, consumer: b, count: 1, offsets: {orders-3: 28, orders-4: 27}}
- {at: 9928, until: 9928, consumer: a, count: 1, offsets: {orders-0: 29, orders-1: 28}}
- {at: 10730, until: 10730, consumer: c, count: 1, offsets: {orders-2: 29, orders-5: 28}}
- {at: 11031, until: 11031, consumer: b, count: 1, offsets: {orders-3: 29, orders-4: 29}}
- {at: 12262, until: 12262, consumer: b, count: 1, offsets: {orders-3: 30, orders-4: 30}}
- {at: 12422, until: 12422, consumer: c, count: 1, offsets: {orders-2: 30, orders-5: 30}}
- {at: 13627, until: 13627, consumer: c, count: 1, offsets: {orders-2: 31, orders-5: 31}}
- {at: 15456, until: 15834, consumer: c, count: 2, offsets: {orders-2: 32, orders-3: 32, orders-5: 31}}
- {at: 16174, until: 16174, consumer: a, count: 1, offsets: {orders-0: 32, orders-1: 32}}
- {at: 17350, until: 17651, consumer: b, count: 2, offsets: {orders-4: 31}}
- {at: 17573, until: 17573, consumer: c, count: 1, offsets: {orders-2: 32, orders-3: 32}}
- {at: 17886, until: 17886, consumer: a, count: 1, offsets: {orders-0: 32, orders-1: 32}}
- {at: 19306, until: 19306, consumer: c, count: 1, offsets: {orders-2: 32, orders-3: 32}}
- {at: 19482, until: 19482, consumer: b, count: 1, offsets: {orders-4: 31, orders-5: 31}}
- {at: 19601, until: 19601, consumer: a, count: 1, offsets: {orders-0: 32, orders-1: 32}}
- {at: 21037, until: 21037, consumer: c, count: 1, offsets: {orders-2: 32, orders-3: 32}}
- {at: 21253, until: 21253, consumer: b, count: 1, offsets: {orders-4: 31, orders-5: 31}}
- {at: 21305, until: 21305, consumer: a, count: 1, offsets: {orders-0: 32, orders-1: 32}}
- {at: 22754, until: 22754, consumer: c, count: 1, offsets: {orders-2: 32, orders-3: 32}}
processed:
- {at: 372, until: 1427, consumer: a, partition: orders-0, first: 0, end: 22}
- {at: 478, until: 1621, consumer: a, partition: orders-1, first: 0, end: 22}
- {at: 578, until: 1816, consumer: a, partition: orders-2, first: 0, end: 22}
- {at: 686, until: 2017, consumer: a, partition: orders-3, first: 0, end: 22}
- {at: 786, until: 2224, consumer: a, partition: orders-4, first: 0, end: 22}
- {at: 889, until: 1227, consumer: a, partition: orders-5, first: 0, end: 21}
- {at: 2616, until: 3816, consumer: a, partition: orders-0, first: 22, end: 24}
- {at: 2840, until: 4019, consumer: a, partition: orders-1, first: 22, end: 24}
- {at: 3015, until: 4228, consumer: a, partition: orders-2, first: 22, end: 24}
- {at: 3772, until: 4822, consumer: c, partition: orders-5, first: 21, end: 24}
- {at: 4456, until: 11628, consumer: b, partition: orders-3, first: 22, end: 30}
- {at: 4465, until: 11816, consumer: b, partition: orders-4, first: 22, end: 30}
- {at: 5019, until: 13422, consumer: a, partition: orders-0, first: 24, end: 32}
- {at: 5223, until: 13618, consumer: a, partition: orders-1, first: 24, end: 32}
- {at: 5839, until: 12615, consumer: c, partition: orders-2, first: 24, end: 31}
- {at: 6017, until: 13218, consumer: c, partition: orders-5, first: 24, end: 31}
- {at: 13816, until: 13816, consumer: c, partition: orders-2, first: 31, end: 32}
- {at: 14833, until: 14840, consumer: c, partition: orders-3, first: 30, end: 32}
- {at: 15928, until: 15928, consumer: b, partition: orders-4, first: 30, end: 31}
log_start: {}
log_end: {orders-0: 32, orders-1: 32, orders-2: 32, orders-3: 32, orders-4: 31, orders-5: 31}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 32, orders-1: 32, orders-2: 32, orders-3: 32, orders-4: 31, orders-5: 31}, records: {processed: 190, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 5}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          4          31              31              0               1POu55kCS3STaoVAGH5i0g /127.0.0.1      b'
  - 'billing         orders          5          31              31              0               1POu55kCS3STaoVAGH5i0g /127.0.0.1      b'
  - 'billing         orders          0          32              32              0               taycKUe6TySzA_HRHTNRrw /127.0.0.1      a'
  - 'billing         orders          1          32              32              0               taycKUe6TySzA_HRHTNRrw /127.0.0.1      a'
  - 'billing         orders          2          32              32              0               ohxIXQteSpaNiDfNqP5AqQ /127.0.0.1      c'
  - 'billing         orders          3          32              32              0               ohxIXQteSpaNiDfNqP5AqQ /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          4          0               31              31              0               1POu55kCS3STaoVAGH5i0g /127.0.0.1      b'
  - 'billing         orders          5          0               31              31              0               1POu55kCS3STaoVAGH5i0g /127.0.0.1      b'
  - 'billing         orders          0          0               32              32              0               taycKUe6TySzA_HRHTNRrw /127.0.0.1      a'
  - 'billing         orders          1          0               32              32              0               taycKUe6TySzA_HRHTNRrw /127.0.0.1      a'
  - 'billing         orders          2          0               32              32              0               ohxIXQteSpaNiDfNqP5AqQ /127.0.0.1      c'
  - 'billing         orders          3          0               32              32              0               ohxIXQteSpaNiDfNqP5AqQ /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         1POu55kCS3STaoVAGH5i0g /127.0.0.1      b               2               '
  - 'billing         taycKUe6TySzA_HRHTNRrw /127.0.0.1      a               2               '
  - 'billing         ohxIXQteSpaNiDfNqP5AqQ /127.0.0.1      c               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         1POu55kCS3STaoVAGH5i0g /127.0.0.1      b               2               6               orders:4,5           6               orders:4,5          '
  - 'billing         taycKUe6TySzA_HRHTNRrw /127.0.0.1      a               2               6               orders:0,1           6               orders:0,1          '
  - 'billing         ohxIXQteSpaNiDfNqP5AqQ /127.0.0.1      c               2               6               orders:2,3           6               orders:2,3          '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:24644  (1)      uniform              Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:24644  (1)      uniform              Stable               6               6                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 70033
