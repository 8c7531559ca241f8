# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 4e6acf50363113b4cc76636dc1619b673a9a08ce68ac8a20faabc04f6544191e
topic_ids: {orders: vItUR7nHRsGYvgiv0CBpiA}
events:
- {at: 0, consumer: a, event: started}
- {at: 61, consumer: a, event: join, member: q7lGNqrySfWYbMgygMro7A}
- {at: 114, group: billing, event: group-epoch, epoch: 2}
- {at: 114, group: billing, event: target, epoch: 2, assignor: range, assignment: {q7lGNqrySfWYbMgygMro7A: [orders-0, orders-1, orders-2, orders-3, orders-4]}}
- {at: 134, group: billing, event: reconciled, member: q7lGNqrySfWYbMgygMro7A, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4], revoking: []}
- {at: 164, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4]}
- {at: 286, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 289, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 289, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 289, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 292, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 1800, consumer: b, event: started}
- {at: 1888, consumer: b, event: join, member: Nf582fKUSM2IEUdEkTg_ew}
- {at: 1936, group: billing, event: group-epoch, epoch: 3}
- {at: 1936, group: billing, event: target, epoch: 3, assignor: range, assignment: {Nf582fKUSM2IEUdEkTg_ew: [orders-3, orders-4], q7lGNqrySfWYbMgygMro7A: [orders-0, orders-1, orders-2]}}
- {at: 1937, group: billing, event: reconciled, member: Nf582fKUSM2IEUdEkTg_ew, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 1984, consumer: b, event: assigned, partitions: []}
- {at: 2170, group: billing, event: reconciled, member: q7lGNqrySfWYbMgygMro7A, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3, orders-4]}
- {at: 2361, consumer: a, event: revoked, partitions: [orders-3, orders-4]}
- {at: 2436, consumer: a, event: assigned, partitions: []}
- {at: 2446, group: billing, event: reconciled, member: q7lGNqrySfWYbMgygMro7A, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 3401, consumer: c, event: started}
- {at: 3502, consumer: c, event: join, member: oBZJdu8GR8GwqbhrnFYqZg}
- {at: 3558, group: billing, event: group-epoch, epoch: 4}
- {at: 3558, group: billing, event: target, epoch: 4, assignor: range, assignment: {Nf582fKUSM2IEUdEkTg_ew: [orders-2, orders-3], oBZJdu8GR8GwqbhrnFYqZg: [orders-4], q7lGNqrySfWYbMgygMro7A: [orders-0, orders-1]}}
- {at: 3558, group: billing, event: reconciled, member: oBZJdu8GR8GwqbhrnFYqZg, epoch: 4, state: STABLE, assigned: [orders-4], revoking: []}
- {at: 3595, consumer: c, event: assigned, partitions: [orders-4]}
- {at: 3987, group: billing, event: reconciled, member: Nf582fKUSM2IEUdEkTg_ew, epoch: 4, state: UNRELEASED_PARTITIONS, assigned: [orders-3], revoking: []}
- {at: 4097, consumer: b, event: assigned, partitions: [orders-3]}
- {at: 4453, group: billing, event: reconciled, member: q7lGNqrySfWYbMgygMro7A, epoch: 3, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1], revoking: [orders-2]}
- {at: 4619, consumer: a, event: revoked, partitions: [orders-2]}
- {at: 4726, consumer: a, event: assigned, partitions: []}
- {at: 4733, group: billing, event: reconciled, member: q7lGNqrySfWYbMgygMro7A, epoch: 4, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 6104, group: billing, event: reconciled, member: Nf582fKUSM2IEUdEkTg_ew, epoch: 4, state: STABLE, assigned: [orders-2, orders-3], revoking: []}
- {at: 6159, consumer: b, event: assigned, partitions: [orders-2]}
- {at: 12251, consumer: d, event: started}
- {at: 12302, consumer: d, event: join, member: ibWb9vwmRiaasxQO9ayA_g}
- {at: 12334, group: billing, event: group-epoch, epoch: 5}
- {at: 12334, group: billing, event: target, epoch: 5, assignor: range, assignment: {Nf582fKUSM2IEUdEkTg_ew: [orders-2], ibWb9vwmRiaasxQO9ayA_g: [orders-4], oBZJdu8GR8GwqbhrnFYqZg: [orders-3], q7lGNqrySfWYbMgygMro7A: [orders-0, orders-1]}}
- {at: 12335, group: billing, event: reconciled, member: ibWb9vwmRiaasxQO9ayA_g, epoch: 5, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 12402, consumer: d, event: assigned, partitions: []}
- {at: 12746, group: billing, event: reconciled, member: q7lGNqrySfWYbMgygMro7A, epoch: 5, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 13620, group: billing, event: reconciled, member: oBZJdu8GR8GwqbhrnFYqZg, epoch: 4, state: UNREVOKED_PARTITIONS, assigned: [], revoking: [orders-4]}
- {at: 14024, consumer: c, event: revoked, partitions: [orders-4]}
- {at: 14129, consumer: c, event: assigned, partitions: []}
- {at: 14137, group: billing, event: reconciled, member: oBZJdu8GR8GwqbhrnFYqZg, epoch: 5, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 14172, group: billing, event: reconciled, member: Nf582fKUSM2IEUdEkTg_ew, epoch: 4, state: UNREVOKED_PARTITIONS, assigned: [orders-2], revoking: [orders-3]}
- {at: 14343, consumer: b, event: revoked, partitions: [orders-3]}
- {at: 14413, group: billing, event: reconciled, member: ibWb9vwmRiaasxQO9ayA_g, epoch: 5, state: STABLE, assigned: [orders-4], revoking: []}
- {at: 14456, consumer: b, event: assigned, partitions: []}
- {at: 14489, group: billing, event: reconciled, member: Nf582fKUSM2IEUdEkTg_ew, epoch: 5, state: STABLE, assigned: [orders-2], revoking: []}
- {at: 14499, consumer: d, event: assigned, partitions: [orders-4]}
- {at: 16137, group: billing, event: reconciled, member: oBZJdu8GR8GwqbhrnFYqZg, epoch: 5, state: STABLE, assigned: [orders-3], revoking: []}
- {at: 16235, consumer: c, event: assigned, partitions: [orders-3]}
commits:
- {at: 865, until: 1644, consumer: a, count: 7, offsets: {orders-0: 22, orders-1: 22, orders-2: 22, orders-3: 21, orders-4: 21}}
- {at: 1878, until: 2283, consumer: a, count: 3, offsets: {orders-0: 23, orders-1: 22, orders-2: 22, orders-3: 22, orders-4: 22}}
- {at: 2447, until: 3237, consumer: a, count: 3, offsets: {orders-0: 24, orders-1: 23, orders-2: 23}}
- {at: 3453, until: 4240, consumer: a, count: 3, offsets: {orders-0: 25, orders-1: 24, orders-2: 24}}
- {at: 4093, until: 5066, consumer: c, count: 3, offsets: {orders-4: 25}}
- {at: 4467, until: 4467, consumer: a, count: 1, offsets: {orders-0: 25, orders-1: 25, orders-2: 24}}
- {at: 4539, until: 4846, consumer: b, count: 2, offsets: {orders-3: 25}}
- {at: 5247, until: 6240, consumer: a, count: 3, offsets: {orders-0: 27, orders-1: 26}}
- {at: 5859, until: 5859, consumer: b, count: 1, offsets: {orders-3: 26}}
- {at: 6045, until: 6045, consumer: c, count: 1, offsets: {orders-4: 26}}
- {at: 6436, until: 7260, consumer: a, count: 2, offsets: {orders-0: 28, orders-1: 27}}
- {at: 6884, until: 7858, consumer: b, count: 4, offsets: {orders-2: 28, orders-3: 28}}
- {at: 7046, until: 7046, consumer: c, count: 1, offsets: {orders-4: 27}}
- {at: 7468, until: 8454, consumer: a, count: 3, offsets: {orders-0: 29, orders-1: 29}}
- {at: 8057, until: 9038, consumer: c, count: 2, offsets: {orders-4: 29}}
- {at: 8640, until: 9624, consumer: b, count: 3, offsets: {orders-2: 30, orders-3: 29}}
- {at: 9253, until: 10229, consumer: a, count: 3, offsets: {orders-0: 31, orders-1: 30}}
- {at: 9853, until: 10845, consumer: b, count: 4, offsets: {orders-2: 55, orders-3: 55}}
- {at: 10028, until: 10729, consumer: c, count: 2, offsets: {orders-4: 54}}
- {at: 10423, until: 11225, consumer: a, count: 3, offsets: {orders-0: 56, orders-1: 55}}
- {at: 11033, until: 11033, consumer: c, count: 1, offsets: {orders-4: 55}}
- {at: 11426, until: 12227, consumer: a, count: 2, offsets: {orders-0: 57, orders-1: 56}}
- {at: 11630, until: 11850, consumer: b, count: 2, offsets: {orders-2: 56, orders-3: 56}}
- {at: 12050, until: 13026, consumer: c, count: 2, offsets: {orders-4: 57}}
- {at: 12429, until: 13238, consumer: a, count: 2, offsets: {orders-0: 58, orders-1: 57}}
- {at: 12635, until: 12836, consumer: b, count: 2, offsets: {orders-2: 57, orders-3: 57}}
- {at: 13431, until: 14256, consumer: a, count: 2, offsets: {orders-0: 59, orders-1: 58}}
- {at: 13657, until: 13836, consumer: b, count: 2, offsets: {orders-2: 58, orders-3: 58}}
- {at: 14476, until: 15454, consumer: a, count: 3, offsets: {orders-0: 60, orders-1: 60}}
- {at: 14680, until: 14680, consumer: b, count: 1, offsets: {orders-2: 59}}
- {at: 14989, until: 15061, consumer: d, count: 2, offsets: {orders-4: 59}}
- {at: 15681, until: 16654, consumer: b, count: 2, offsets: {orders-2: 61}}
- {at: 16064, until: 16064, consumer: d, count: 1, offsets: {orders-4: 60}}
- {at: 16254, until: 16469, consumer: a, count: 2, offsets: {orders-0: 61, orders-1: 61}}
- {at: 16590, until: 16846, consumer: c, count: 2, offsets: {orders-3: 61}}
- {at: 17096, until: 18050, consumer: d, count: 2, offsets: {orders-4: 62}}
- {at: 17650, until: 17650, consumer: b, count: 1, offsets: {orders-2: 62}}
- {at: 17872, until: 17872, consumer: c, count: 1, offsets: {orders-3: 62}}
- {at: 17996, until: 17996, consumer: a, count: 1, offsets: {orders-0: 62, orders-1: 62}}
processed:
- {at: 344, until: 2243, consumer: a, partition: orders-0, first: 0, end: 23}
- {at: 451, until: 1427, consumer: a, partition: orders-1, first: 0, end: 22}
- {at: 550, until: 1628, consumer: a, partition: orders-2, first: 0, end: 22}
- {at: 650, until: 1843, consumer: a, partition: orders-3, first: 0, end: 22}
- {at: 749, until: 2044, consumer: a, partition: orders-4, first: 0, end: 22}
- {at: 2430, until: 2430, consumer: a, partition: orders-1, first: 22, end: 23}
- {at: 2627, until: 3642, consumer: a, partition: orders-2, first: 22, end: 24}
- {at: 3229, until: 4229, consumer: a, partition: orders-0, first: 23, end: 25}
- {at: 3432, until: 4445, consumer: a, partition: orders-1, first: 23, end: 25}
- {at: 4062, until: 13019, consumer: c, partition: orders-4, first: 22, end: 57}
- {at: 4527, until: 5846, consumer: b, partition: orders-3, first: 22, end: 26}
- {at: 5230, until: 17969, consumer: a, partition: orders-0, first: 25, end: 62}
- {at: 5441, until: 17981, consumer: a, partition: orders-1, first: 25, end: 62}
- {at: 6851, until: 13829, consumer: b, partition: orders-3, first: 26, end: 58}
- {at: 6920, until: 13644, consumer: b, partition: orders-2, first: 24, end: 58}
- {at: 14647, until: 17639, consumer: b, partition: orders-2, first: 58, end: 62}
- {at: 14972, until: 18031, consumer: d, partition: orders-4, first: 57, end: 62}
- {at: 16562, until: 17857, consumer: c, partition: orders-3, first: 58, end: 62}
log_start: {}
log_end: {orders-0: 62, orders-1: 62, orders-2: 62, orders-3: 62, orders-4: 62}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 62, orders-1: 62, orders-2: 62, orders-3: 62, orders-4: 62}, records: {processed: 310, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 5}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          62              62              0               q7lGNqrySfWYbMgygMro7A /127.0.0.1      a'
  - 'billing         orders          1          62              62              0               q7lGNqrySfWYbMgygMro7A /127.0.0.1      a'
  - 'billing         orders          2          62              62              0               Nf582fKUSM2IEUdEkTg_ew /127.0.0.1      b'
  - 'billing         orders          4          62              62              0               ibWb9vwmRiaasxQO9ayA_g /127.0.0.1      d'
  - 'billing         orders          3          62              62              0               oBZJdu8GR8GwqbhrnFYqZg /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               62              62              0               q7lGNqrySfWYbMgygMro7A /127.0.0.1      a'
  - 'billing         orders          1          0               62              62              0               q7lGNqrySfWYbMgygMro7A /127.0.0.1      a'
  - 'billing         orders          2          0               62              62              0               Nf582fKUSM2IEUdEkTg_ew /127.0.0.1      b'
  - 'billing         orders          4          0               62              62              0               ibWb9vwmRiaasxQO9ayA_g /127.0.0.1      d'
  - 'billing         orders          3          0               62              62              0               oBZJdu8GR8GwqbhrnFYqZg /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         Nf582fKUSM2IEUdEkTg_ew b                 /127.0.0.1      b               1               '
  - 'billing         ibWb9vwmRiaasxQO9ayA_g d                 /127.0.0.1      d               1               '
  - 'billing         oBZJdu8GR8GwqbhrnFYqZg c                 /127.0.0.1      c               1               '
  - 'billing         q7lGNqrySfWYbMgygMro7A a                 /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         Nf582fKUSM2IEUdEkTg_ew b                 /127.0.0.1      b               1               5               orders:2             5               orders:2            '
  - 'billing         ibWb9vwmRiaasxQO9ayA_g d                 /127.0.0.1      d               1               5               orders:4             5               orders:4            '
  - 'billing         oBZJdu8GR8GwqbhrnFYqZg c                 /127.0.0.1      c               1               5               orders:3             5               orders:3            '
  - 'billing         q7lGNqrySfWYbMgygMro7A a                 /127.0.0.1      a               2               5               orders:0,1           5               orders:0,1          '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:23898  (1)      range                Stable               4'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:23898  (1)      range                Stable               5               5                         4'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 30896
