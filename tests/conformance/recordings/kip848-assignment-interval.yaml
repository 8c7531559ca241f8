# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 9d4bc3249126a211fdd813bd809670c505d836248b4a8b2435c9d1e06895b9d1
topic_ids: {orders: DdXTj_d7QFqLI9apDxMpAw}
events:
- {at: 0, consumer: a, event: started}
- {at: 220, consumer: a, event: join, member: 7b8svrp3RM2wKjdFLtxNzQ}
- {at: 340, group: billing, event: group-epoch, epoch: 2}
- {at: 340, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {7b8svrp3RM2wKjdFLtxNzQ: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 375, group: billing, event: reconciled, member: 7b8svrp3RM2wKjdFLtxNzQ, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 572, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 755, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 770, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 770, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 770, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 770, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 771, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 1001, consumer: b, event: started}
- {at: 1055, consumer: b, event: join, member: vOjimP56TYOBos6c1lnyKw}
- {at: 1084, group: billing, event: group-epoch, epoch: 3}
- {at: 1084, group: billing, event: reconciled, member: vOjimP56TYOBos6c1lnyKw, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 1262, consumer: b, event: assigned, partitions: []}
- {at: 2001, consumer: c, event: started}
- {at: 2041, consumer: c, event: join, member: HNLMoqC5T96KEM1uCR1B1g}
- {at: 2070, group: billing, event: group-epoch, epoch: 4}
- {at: 2070, group: billing, event: reconciled, member: HNLMoqC5T96KEM1uCR1B1g, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 2244, consumer: c, event: assigned, partitions: []}
- {at: 4269, group: billing, event: target, epoch: 4, assignor: uniform, assignment: {7b8svrp3RM2wKjdFLtxNzQ: [orders-0, orders-1], HNLMoqC5T96KEM1uCR1B1g: [orders-2, orders-3], vOjimP56TYOBos6c1lnyKw: [orders-4, orders-5]}}
- {at: 4269, group: billing, event: reconciled, member: vOjimP56TYOBos6c1lnyKw, epoch: 4, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 5246, group: billing, event: reconciled, member: HNLMoqC5T96KEM1uCR1B1g, epoch: 4, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 6577, group: billing, event: reconciled, member: 7b8svrp3RM2wKjdFLtxNzQ, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1], revoking: [orders-2, orders-3, orders-4, orders-5]}
- {at: 6702, consumer: a, event: revoked, partitions: [orders-2, orders-3, orders-4, orders-5]}
- {at: 6804, consumer: a, event: assigned, partitions: []}
- {at: 6811, group: billing, event: reconciled, member: 7b8svrp3RM2wKjdFLtxNzQ, epoch: 4, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 7266, group: billing, event: reconciled, member: vOjimP56TYOBos6c1lnyKw, epoch: 4, state: STABLE, assigned: [orders-4, orders-5], revoking: []}
- {at: 7459, consumer: b, event: assigned, partitions: [orders-4, orders-5]}
- {at: 8246, group: billing, event: reconciled, member: HNLMoqC5T96KEM1uCR1B1g, epoch: 4, state: STABLE, assigned: [orders-2, orders-3], revoking: []}
- {at: 8443, consumer: c, event: assigned, partitions: [orders-2, orders-3]}
commits:
- {at: 5595, until: 5595, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 6605, until: 6605, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 11847, until: 11847, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5}}
- {at: 12532, until: 12532, consumer: b, count: 1, offsets: {orders-4: 5, orders-5: 5}}
- {at: 13524, until: 13524, consumer: c, count: 1, offsets: {orders-2: 5, orders-3: 5}}
processed:
- {at: 842, until: 882, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 892, until: 933, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 943, until: 982, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 992, until: 1032, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 1042, until: 1083, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 1092, until: 1132, consumer: a, partition: orders-5, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}, records: {processed: 30, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 14}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          2          5               5               0               HNLMoqC5T96KEM1uCR1B1g /127.0.0.1      c'
  - 'billing         orders          3          5               5               0               HNLMoqC5T96KEM1uCR1B1g /127.0.0.1      c'
  - 'billing         orders          4          5               5               0               vOjimP56TYOBos6c1lnyKw /127.0.0.1      b'
  - 'billing         orders          5          5               5               0               vOjimP56TYOBos6c1lnyKw /127.0.0.1      b'
  - 'billing         orders          0          5               5               0               7b8svrp3RM2wKjdFLtxNzQ /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               7b8svrp3RM2wKjdFLtxNzQ /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          2          0               5               5               0               HNLMoqC5T96KEM1uCR1B1g /127.0.0.1      c'
  - 'billing         orders          3          0               5               5               0               HNLMoqC5T96KEM1uCR1B1g /127.0.0.1      c'
  - 'billing         orders          4          0               5               5               0               vOjimP56TYOBos6c1lnyKw /127.0.0.1      b'
  - 'billing         orders          5          0               5               5               0               vOjimP56TYOBos6c1lnyKw /127.0.0.1      b'
  - 'billing         orders          0          0               5               5               0               7b8svrp3RM2wKjdFLtxNzQ /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               7b8svrp3RM2wKjdFLtxNzQ /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         HNLMoqC5T96KEM1uCR1B1g /127.0.0.1      c               2               '
  - 'billing         vOjimP56TYOBos6c1lnyKw /127.0.0.1      b               2               '
  - 'billing         7b8svrp3RM2wKjdFLtxNzQ /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         HNLMoqC5T96KEM1uCR1B1g /127.0.0.1      c               2               4               orders:2,3           4               orders:2,3          '
  - 'billing         vOjimP56TYOBos6c1lnyKw /127.0.0.1      b               2               4               orders:4,5           4               orders:4,5          '
  - 'billing         7b8svrp3RM2wKjdFLtxNzQ /127.0.0.1      a               2               4               orders:0,1           4               orders:0,1          '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21144  (1)      uniform              Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21144  (1)      uniform              Stable               4               4                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 67473
