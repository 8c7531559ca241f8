# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 6c66c14db4a1b08f5612a545ec9bac6701b969d442e57e644d10e8ebe2225e2f
topic_ids: {orders: WGTDqsUTQk2Ml3qG4GrD9A}
events:
- {at: 1, consumer: a, event: started}
- {at: 407, consumer: a, event: join, member: iOi_M2fqQm2eAAENGh5UYQ}
- {at: 699, group: billing, event: group-epoch, epoch: 2}
- {at: 772, group: billing, event: target, epoch: 2, assignor: range, assignment: {iOi_M2fqQm2eAAENGh5UYQ: [orders-0, orders-1, orders-2, orders-3, orders-4]}}
- {at: 838, group: billing, event: reconciled, member: iOi_M2fqQm2eAAENGh5UYQ, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4], revoking: []}
- {at: 1223, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4]}
- {at: 1401, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 1402, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 1413, consumer: b, event: started}
- {at: 1444, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 1445, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 1445, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 1934, consumer: b, event: join, member: PKWiIIoATgeetdqWBDM8dw}
- {at: 2212, group: billing, event: group-epoch, epoch: 3}
- {at: 2212, group: billing, event: target, epoch: 3, assignor: range, assignment: {PKWiIIoATgeetdqWBDM8dw: [orders-3, orders-4], iOi_M2fqQm2eAAENGh5UYQ: [orders-0, orders-1, orders-2]}}
- {at: 2213, group: billing, event: reconciled, member: PKWiIIoATgeetdqWBDM8dw, epoch: 3, state: UNRELEASED_PARTITIONS, assigned: [], revoking: []}
- {at: 2408, consumer: b, event: assigned, partitions: []}
- {at: 4206, group: billing, event: reconciled, member: iOi_M2fqQm2eAAENGh5UYQ, epoch: 2, state: UNREVOKED_PARTITIONS, assigned: [orders-0, orders-1, orders-2], revoking: [orders-3, orders-4]}
- {at: 4391, consumer: a, event: revoked, partitions: [orders-3, orders-4]}
- {at: 4479, consumer: a, event: assigned, partitions: []}
- {at: 4542, group: billing, event: reconciled, member: iOi_M2fqQm2eAAENGh5UYQ, epoch: 3, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 5399, group: billing, event: reconciled, member: PKWiIIoATgeetdqWBDM8dw, epoch: 3, state: STABLE, assigned: [orders-3, orders-4], revoking: []}
- {at: 5538, consumer: b, event: assigned, partitions: [orders-3, orders-4]}
- {at: 9869, consumer: b, event: exception, name: RuntimeException}
- {at: 9925, consumer: b, event: revoked, partitions: [orders-3, orders-4]}
- {at: 9925, consumer: b, event: leave, epoch: -2}
- {at: 10128, consumer: b, event: failed}
- {at: 15856, group: billing, event: expired, member: PKWiIIoATgeetdqWBDM8dw}
- {at: 15856, group: billing, event: group-epoch, epoch: 4}
- {at: 16515, group: billing, event: target, epoch: 4, assignor: range, assignment: {iOi_M2fqQm2eAAENGh5UYQ: [orders-0, orders-1, orders-2, orders-3, orders-4]}}
- {at: 16518, group: billing, event: reconciled, member: iOi_M2fqQm2eAAENGh5UYQ, epoch: 4, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4], revoking: []}
- {at: 18569, consumer: a, event: assigned, partitions: [orders-3, orders-4]}
- {at: 24572, group: billing, event: group-epoch, epoch: 5}
- {at: 24572, group: billing, event: target, epoch: 5, assignor: range, assignment: {iOi_M2fqQm2eAAENGh5UYQ: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5, orders-6]}}
- {at: 24574, group: billing, event: reconciled, member: iOi_M2fqQm2eAAENGh5UYQ, epoch: 5, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5, orders-6], revoking: []}
- {at: 24733, consumer: a, event: assigned, partitions: [orders-5, orders-6]}
- {at: 24938, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 24938, consumer: a, event: reset, partition: orders-6, offset: 0}
commits:
- {at: 2940, until: 2940, consumer: a, count: 1, offsets: {orders-0: 3, orders-1: 3, orders-2: 3, orders-3: 2, orders-4: 2}}
- {at: 4355, until: 4355, consumer: a, count: 1, offsets: {orders-0: 4, orders-1: 4, orders-2: 4, orders-3: 4, orders-4: 4}}
- {at: 6269, until: 6269, consumer: a, count: 1, offsets: {orders-0: 6, orders-1: 6, orders-2: 6}}
- {at: 7360, until: 7360, consumer: b, count: 1, offsets: {orders-3: 7, orders-4: 7}}
- {at: 8007, until: 8007, consumer: a, count: 1, offsets: {orders-0: 8, orders-1: 8, orders-2: 8}}
- {at: 9039, until: 9039, consumer: b, count: 1, offsets: {orders-3: 9, orders-4: 9}}
- {at: 9755, until: 9755, consumer: a, count: 1, offsets: {orders-0: 10, orders-1: 10, orders-2: 10}}
- {at: 9924, until: 9924, consumer: b, count: 1, offsets: {orders-3: 10, orders-4: 9}}
- {at: 18541, until: 18541, consumer: a, count: 1, offsets: {orders-0: 12, orders-1: 11, orders-2: 11}}
- {at: 18583, until: 18583, consumer: a, count: 1, offsets: {orders-0: 12, orders-1: 12, orders-2: 11}}
- {at: 20325, until: 20325, consumer: a, count: 1, offsets: {orders-0: 21, orders-1: 20, orders-2: 20, orders-3: 20, orders-4: 20}}
- {at: 22023, until: 22023, consumer: a, count: 1, offsets: {orders-0: 22, orders-1: 22, orders-2: 22, orders-3: 22, orders-4: 22}}
- {at: 23812, until: 24639, consumer: a, count: 2, offsets: {orders-0: 25, orders-1: 25, orders-2: 24, orders-3: 24, orders-4: 24}}
- {at: 26465, until: 26465, consumer: a, count: 1, offsets: {orders-0: 25, orders-1: 25, orders-2: 24, orders-3: 24, orders-4: 24, orders-5: 0, orders-6: 0}}
processed:
- {at: 1679, until: 4285, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 1705, until: 3486, consumer: a, partition: orders-1, first: 0, end: 4}
- {at: 1715, until: 3662, consumer: a, partition: orders-2, first: 0, end: 4}
- {at: 1715, until: 4074, consumer: a, partition: orders-4, first: 0, end: 4}
- {at: 1715, until: 3920, consumer: a, partition: orders-3, first: 0, end: 4}
- {at: 4461, until: 4461, consumer: a, partition: orders-1, first: 4, end: 5}
- {at: 4682, until: 10630, consumer: a, partition: orders-2, first: 4, end: 11}
- {at: 5282, until: 11224, consumer: a, partition: orders-0, first: 5, end: 12}
- {at: 5522, until: 18527, consumer: a, partition: orders-1, first: 5, end: 12}
- {at: 6062, until: 8840, consumer: b, partition: orders-3, first: 4, end: 9}
- {at: 6080, until: 9023, consumer: b, partition: orders-4, first: 4, end: 9}
- {at: 18569, until: 24219, consumer: a, partition: orders-0, first: 12, end: 25}
- {at: 18598, until: 24429, consumer: a, partition: orders-1, first: 12, end: 25}
- {at: 18609, until: 18616, consumer: a, partition: orders-2, first: 11, end: 15}
- {at: 18624, until: 18624, consumer: a, partition: orders-2, first: 16, end: 17}
- {at: 18624, until: 18624, consumer: a, partition: orders-2, first: 15, end: 16}
- {at: 18628, until: 23619, consumer: a, partition: orders-2, first: 17, end: 24}
- {at: 19179, until: 19179, consumer: a, partition: orders-3, first: 11, end: 12}
- {at: 19179, until: 19179, consumer: a, partition: orders-3, first: 10, end: 11}
- {at: 19184, until: 19190, consumer: a, partition: orders-3, first: 12, end: 16}
- {at: 19194, until: 19194, consumer: a, partition: orders-3, first: 17, end: 18}
- {at: 19196, until: 19196, consumer: a, partition: orders-3, first: 16, end: 17}
- {at: 19199, until: 23815, consumer: a, partition: orders-3, first: 18, end: 24}
- {at: 19200, until: 19210, consumer: a, partition: orders-4, first: 9, end: 14}
- {at: 19214, until: 19214, consumer: a, partition: orders-4, first: 15, end: 16}
- {at: 19214, until: 19214, consumer: a, partition: orders-4, first: 14, end: 15}
- {at: 19219, until: 24016, consumer: a, partition: orders-4, first: 16, end: 24}
log_start: {}
log_end: {orders-0: 25, orders-1: 25, orders-2: 24, orders-3: 24, orders-4: 24, orders-5: 0, orders-6: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 25, orders-1: 25, orders-2: 24, orders-3: 24, orders-4: 24, orders-5: 0, orders-6: 0}, records: {processed: 121, duplicates: 0, duplicate_effects: 0, lost: 1, skipped: 0, pending: 0}, pace: 5}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          25              25              0               iOi_M2fqQm2eAAENGh5UYQ /127.0.0.1      a'
  - 'billing         orders          1          25              25              0               iOi_M2fqQm2eAAENGh5UYQ /127.0.0.1      a'
  - 'billing         orders          2          24              24              0               iOi_M2fqQm2eAAENGh5UYQ /127.0.0.1      a'
  - 'billing         orders          3          24              24              0               iOi_M2fqQm2eAAENGh5UYQ /127.0.0.1      a'
  - 'billing         orders          4          24              24              0               iOi_M2fqQm2eAAENGh5UYQ /127.0.0.1      a'
  - 'billing         orders          5          0               0               0               iOi_M2fqQm2eAAENGh5UYQ /127.0.0.1      a'
  - 'billing         orders          6          0               0               0               iOi_M2fqQm2eAAENGh5UYQ /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               25              25              0               iOi_M2fqQm2eAAENGh5UYQ /127.0.0.1      a'
  - 'billing         orders          1          0               25              25              0               iOi_M2fqQm2eAAENGh5UYQ /127.0.0.1      a'
  - 'billing         orders          2          0               24              24              0               iOi_M2fqQm2eAAENGh5UYQ /127.0.0.1      a'
  - 'billing         orders          3          0               24              24              0               iOi_M2fqQm2eAAENGh5UYQ /127.0.0.1      a'
  - 'billing         orders          4          0               24              24              0               iOi_M2fqQm2eAAENGh5UYQ /127.0.0.1      a'
  - 'billing         orders          5          -               0               0               0               iOi_M2fqQm2eAAENGh5UYQ /127.0.0.1      a'
  - 'billing         orders          6          -               0               0               0               iOi_M2fqQm2eAAENGh5UYQ /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         iOi_M2fqQm2eAAENGh5UYQ a                 /127.0.0.1      a               7               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         iOi_M2fqQm2eAAENGh5UYQ a                 /127.0.0.1      a               7               5               orders:0,1,2,3,4,5,6 5               orders:0,1,2,3,4,5,6'
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:27813  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:27813  (1)      range                Stable               5               5                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 55193
