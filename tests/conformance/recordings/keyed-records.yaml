# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 627831d7cc5a26ca816e4082b411f5ecaa8fe809adbf4c37710ee5f566a01805
events:
- {at: 0, consumer: a, event: started}
- {at: 55, consumer: a, event: join}
- {at: 61, consumer: a, event: member-id-required, member: a-29138557-dad1-402e-922e-87f91ef4095e}
- {at: 63, consumer: a, event: join}
- {at: 67, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1049, consumer: b, event: join}
- {at: 1059, consumer: b, event: member-id-required, member: b-a499bbe2-a322-4725-b480-6ad39ddb86d1}
- {at: 1062, consumer: b, event: join}
- {at: 6070, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6071, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-a499bbe2-a322-4725-b480-6ad39ddb86d1}
- {at: 6073, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-29138557-dad1-402e-922e-87f91ef4095e}
- {at: 6076, group: billing, event: state, state: Stable, generation: 1}
- {at: 6080, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6084, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6093, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6097, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6097, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 6099, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6099, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6099, consumer: a, event: reset, partition: orders-2, offset: 0}
commits:
- {at: 11087, until: 11087, consumer: b, count: 1, offsets: {orders-3: 9, orders-4: 0, orders-5: 0}}
- {at: 11088, until: 11088, consumer: a, count: 1, offsets: {orders-0: 18, orders-1: 0, orders-2: 4}}
processed:
- {at: 7579, until: 7942, consumer: b, partition: orders-3, first: 0, end: 9}
- {at: 7674, until: 8120, consumer: a, partition: orders-0, first: 0, end: 18}
- {at: 7770, until: 7801, consumer: a, partition: orders-2, first: 0, end: 4}
log_end: {orders-0: 18, orders-1: 0, orders-2: 4, orders-3: 9, orders-4: 0, orders-5: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 18, orders-1: 0, orders-2: 4, orders-3: 9, orders-4: 0, orders-5: 0}, records: {processed: 31, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 12}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          18              18              0               a-29138557-dad1-402e-922e-87f91ef4095e /127.0.0.1      a'
  - 'billing         orders          1          0               0               0               a-29138557-dad1-402e-922e-87f91ef4095e /127.0.0.1      a'
  - 'billing         orders          2          4               4               0               a-29138557-dad1-402e-922e-87f91ef4095e /127.0.0.1      a'
  - 'billing         orders          3          9               9               0               b-a499bbe2-a322-4725-b480-6ad39ddb86d1 /127.0.0.1      b'
  - 'billing         orders          4          0               0               0               b-a499bbe2-a322-4725-b480-6ad39ddb86d1 /127.0.0.1      b'
  - 'billing         orders          5          0               0               0               b-a499bbe2-a322-4725-b480-6ad39ddb86d1 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               18              18              0               a-29138557-dad1-402e-922e-87f91ef4095e /127.0.0.1      a'
  - 'billing         orders          1          -               0               0               0               a-29138557-dad1-402e-922e-87f91ef4095e /127.0.0.1      a'
  - 'billing         orders          2          0               4               4               0               a-29138557-dad1-402e-922e-87f91ef4095e /127.0.0.1      a'
  - 'billing         orders          3          0               9               9               0               b-a499bbe2-a322-4725-b480-6ad39ddb86d1 /127.0.0.1      b'
  - 'billing         orders          4          -               0               0               0               b-a499bbe2-a322-4725-b480-6ad39ddb86d1 /127.0.0.1      b'
  - 'billing         orders          5          -               0               0               0               b-a499bbe2-a322-4725-b480-6ad39ddb86d1 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-29138557-dad1-402e-922e-87f91ef4095e /127.0.0.1      a               3               '
  - 'billing         b-a499bbe2-a322-4725-b480-6ad39ddb86d1 /127.0.0.1      b               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-29138557-dad1-402e-922e-87f91ef4095e /127.0.0.1      a               3               -               orders:0,1,2         -               -                   '
  - 'billing         b-a499bbe2-a322-4725-b480-6ad39ddb86d1 /127.0.0.1      b               3               -               orders:3,4,5         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:28495  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:28495  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 25603
