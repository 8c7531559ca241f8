# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: a1e1fcf2abe7a69e8edc8475dfc35aefb359cbce5995f91e1be1eb506fe69607
events:
- {at: 0, consumer: a, event: started}
- {at: 52, consumer: a, event: join}
- {at: 55, consumer: a, event: member-id-required, member: a-488271f3-79e7-43de-918d-179ee904357d}
- {at: 57, consumer: a, event: join}
- {at: 59, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1047, consumer: b, event: join}
- {at: 1052, consumer: b, event: member-id-required, member: b-b860957c-4e20-450e-835f-8e2ce57d6eb8}
- {at: 1055, consumer: b, event: join}
- {at: 4000, consumer: c, event: started}
- {at: 4035, consumer: c, event: join}
- {at: 4040, consumer: c, event: member-id-required, member: c-f7e5841e-080c-4c8d-a9aa-5dce439a5f55}
- {at: 4041, consumer: c, event: join}
- {at: 6500, consumer: d, event: started}
- {at: 6543, consumer: d, event: join}
- {at: 6547, consumer: d, event: member-id-required, member: d-e009a14c-b176-422e-9039-23ac4bf85661}
- {at: 6549, consumer: d, event: join}
- {at: 8065, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 8066, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-488271f3-79e7-43de-918d-179ee904357d}
- {at: 8072, consumer: c, event: joined, generation: 1, assignor: range, role: follower, member: c-f7e5841e-080c-4c8d-a9aa-5dce439a5f55}
- {at: 8073, consumer: d, event: joined, generation: 1, assignor: range, role: follower, member: d-e009a14c-b176-422e-9039-23ac4bf85661}
- {at: 8074, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-b860957c-4e20-450e-835f-8e2ce57d6eb8}
- {at: 8076, group: billing, event: state, state: Stable, generation: 1}
- {at: 8084, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 8084, consumer: c, event: assigned, partitions: [orders-4]}
- {at: 8086, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
- {at: 8101, consumer: d, event: assigned, partitions: [orders-5]}
- {at: 8137, consumer: c, event: reset, partition: orders-4, offset: 0}
- {at: 8140, consumer: b, event: reset, partition: orders-2, offset: 0}
- {at: 8141, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 8142, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 8144, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 8150, consumer: d, event: reset, partition: orders-5, offset: 0}
commits:
- {at: 13095, until: 13095, consumer: c, count: 1, offsets: {orders-4: 33}}
- {at: 13105, until: 13105, consumer: a, count: 1, offsets: {orders-0: 34, orders-1: 34}}
- {at: 13109, until: 13109, consumer: d, count: 1, offsets: {orders-5: 33}}
- {at: 13110, until: 13110, consumer: b, count: 1, offsets: {orders-2: 33, orders-3: 33}}
processed:
- {at: 8189, until: 9924, consumer: c, partition: orders-4, first: 0, end: 33}
- {at: 8191, until: 9927, consumer: d, partition: orders-5, first: 0, end: 33}
- {at: 8198, until: 10024, consumer: a, partition: orders-0, first: 0, end: 34}
- {at: 8199, until: 9823, consumer: b, partition: orders-2, first: 0, end: 33}
- {at: 8468, until: 10035, consumer: a, partition: orders-1, first: 0, end: 34}
- {at: 8469, until: 9833, consumer: b, partition: orders-3, first: 0, end: 33}
log_end: {orders-0: 34, orders-1: 34, orders-2: 33, orders-3: 33, orders-4: 33, orders-5: 33}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 34, orders-1: 34, orders-2: 33, orders-3: 33, orders-4: 33, orders-5: 33}, records: {processed: 200, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          34              34              0               a-488271f3-79e7-43de-918d-179ee904357d /127.0.0.1      a'
  - 'billing         orders          1          34              34              0               a-488271f3-79e7-43de-918d-179ee904357d /127.0.0.1      a'
  - 'billing         orders          2          33              33              0               b-b860957c-4e20-450e-835f-8e2ce57d6eb8 /127.0.0.1      b'
  - 'billing         orders          3          33              33              0               b-b860957c-4e20-450e-835f-8e2ce57d6eb8 /127.0.0.1      b'
  - 'billing         orders          4          33              33              0               c-f7e5841e-080c-4c8d-a9aa-5dce439a5f55 /127.0.0.1      c'
  - 'billing         orders          5          33              33              0               d-e009a14c-b176-422e-9039-23ac4bf85661 /127.0.0.1      d'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               34              34              0               a-488271f3-79e7-43de-918d-179ee904357d /127.0.0.1      a'
  - 'billing         orders          1          0               34              34              0               a-488271f3-79e7-43de-918d-179ee904357d /127.0.0.1      a'
  - 'billing         orders          2          0               33              33              0               b-b860957c-4e20-450e-835f-8e2ce57d6eb8 /127.0.0.1      b'
  - 'billing         orders          3          0               33              33              0               b-b860957c-4e20-450e-835f-8e2ce57d6eb8 /127.0.0.1      b'
  - 'billing         orders          4          0               33              33              0               c-f7e5841e-080c-4c8d-a9aa-5dce439a5f55 /127.0.0.1      c'
  - 'billing         orders          5          0               33              33              0               d-e009a14c-b176-422e-9039-23ac4bf85661 /127.0.0.1      d'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-488271f3-79e7-43de-918d-179ee904357d /127.0.0.1      a               2               '
  - 'billing         b-b860957c-4e20-450e-835f-8e2ce57d6eb8 /127.0.0.1      b               2               '
  - 'billing         c-f7e5841e-080c-4c8d-a9aa-5dce439a5f55 /127.0.0.1      c               1               '
  - 'billing         d-e009a14c-b176-422e-9039-23ac4bf85661 /127.0.0.1      d               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-488271f3-79e7-43de-918d-179ee904357d /127.0.0.1      a               2               -               orders:0,1           -               -                   '
  - 'billing         b-b860957c-4e20-450e-835f-8e2ce57d6eb8 /127.0.0.1      b               2               -               orders:2,3           -               -                   '
  - 'billing         c-f7e5841e-080c-4c8d-a9aa-5dce439a5f55 /127.0.0.1      c               1               -               orders:4             -               -                   '
  - 'billing         d-e009a14c-b176-422e-9039-23ac4bf85661 /127.0.0.1      d               1               -               orders:5             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:25170  (1)      range                Stable               4'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:25170  (1)      range                Stable               -               -                         4'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 29623
