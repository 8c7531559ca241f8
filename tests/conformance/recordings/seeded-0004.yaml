# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 7bd9bd46ebfbb64a709954225e690e87d3b9df0bc1d52eab8b5b53a1de96b9fc
topic_ids: {orders: kjhOhKvPTva5opAs9pw86Q}
events:
- {at: 1, consumer: a, event: started}
- {at: 55, consumer: a, event: join}
- {at: 84, consumer: a, event: member-id-required, member: a-e43b26cf-664a-43e2-b1f5-1c177fde69c0}
- {at: 84, consumer: a, event: join}
- {at: 86, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1059, consumer: b, event: join}
- {at: 1073, consumer: b, event: member-id-required, member: b-b7e52b08-f9a6-4302-bb03-fe49aabc471d}
- {at: 1074, consumer: b, event: join}
- {at: 5089, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 5091, consumer: b, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: b-b7e52b08-f9a6-4302-bb03-fe49aabc471d}
- {at: 5093, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: leader, member: a-e43b26cf-664a-43e2-b1f5-1c177fde69c0}
- {at: 5105, group: billing, event: state, state: Stable, generation: 1}
- {at: 5112, consumer: a, event: assigned, partitions: [orders-0, orders-2, orders-4, orders-6]}
- {at: 5113, consumer: b, event: assigned, partitions: [orders-1, orders-3, orders-5]}
- {at: 5143, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 5145, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 5147, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 5147, consumer: a, event: reset, partition: orders-6, offset: 0}
- {at: 5180, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 5181, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 5181, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 14017, consumer: b, event: killed}
- {at: 14953, consumer: a, event: revoked, partitions: [orders-0, orders-2, orders-4, orders-6]}
- {at: 14953, consumer: a, event: leave}
- {at: 14954, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 15024, consumer: a, event: stopped}
- {at: 19955, group: billing, event: state, state: Empty, generation: 2}
commits:
- {at: 5727, until: 6441, consumer: b, count: 4, offsets: {orders-1: 10, orders-3: 10, orders-5: 9}}
- {at: 5854, until: 6649, consumer: a, count: 5, offsets: {orders-0: 10, orders-2: 10, orders-4: 10, orders-6: 9}}
- {at: 6840, until: 7839, consumer: b, count: 3, offsets: {orders-1: 11, orders-3: 11, orders-5: 10}}
- {at: 7042, until: 8040, consumer: a, count: 4, offsets: {orders-0: 11, orders-2: 11, orders-4: 11, orders-6: 10}}
- {at: 8255, until: 9242, consumer: b, count: 3, offsets: {orders-1: 12, orders-3: 12, orders-5: 11}}
- {at: 8441, until: 9044, consumer: a, count: 3, offsets: {orders-0: 12, orders-2: 12, orders-4: 11, orders-6: 11}}
- {at: 9444, until: 10440, consumer: a, count: 4, offsets: {orders-0: 13, orders-2: 13, orders-4: 12, orders-6: 12}}
- {at: 9638, until: 10638, consumer: b, count: 3, offsets: {orders-1: 13, orders-3: 13, orders-5: 12}}
- {at: 10841, until: 11438, consumer: a, count: 3, offsets: {orders-0: 14, orders-2: 13, orders-4: 13, orders-6: 13}}
- {at: 11037, until: 11641, consumer: b, count: 2, offsets: {orders-1: 14, orders-3: 13, orders-5: 13}}
- {at: 11846, until: 12837, consumer: a, count: 4, offsets: {orders-0: 15, orders-2: 14, orders-4: 14, orders-6: 14}}
- {at: 12038, until: 13038, consumer: b, count: 3, offsets: {orders-1: 15, orders-3: 14, orders-5: 14}}
- {at: 13236, until: 14234, consumer: a, count: 4, offsets: {orders-0: 16, orders-2: 15, orders-4: 15, orders-6: 15}}
- {at: 13442, until: 13840, consumer: b, count: 2, offsets: {orders-1: 15, orders-3: 15, orders-5: 15}}
- {at: 14636, until: 14636, consumer: a, count: 1, offsets: {orders-0: 16, orders-2: 16, orders-4: 15, orders-6: 15}}
processed:
- {at: 5188, until: 14232, consumer: a, partition: orders-0, first: 0, end: 16}
- {at: 5227, until: 13034, consumer: b, partition: orders-1, first: 0, end: 15}
- {at: 5368, until: 14631, consumer: a, partition: orders-2, first: 0, end: 16}
- {at: 5402, until: 13438, consumer: b, partition: orders-3, first: 0, end: 15}
- {at: 5548, until: 13638, consumer: a, partition: orders-4, first: 0, end: 15}
- {at: 5582, until: 13836, consumer: b, partition: orders-5, first: 0, end: 15}
- {at: 5708, until: 14032, consumer: a, partition: orders-6, first: 0, end: 15}
log_start: {}
log_end: {orders-0: 17, orders-1: 17, orders-2: 17, orders-3: 17, orders-4: 17, orders-5: 17, orders-6: 16, orders-7: 0, orders-8: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 16, orders-1: 15, orders-2: 16, orders-3: 15, orders-4: 15, orders-5: 15, orders-6: 15}, records: {processed: 107, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 11}, pace: 5}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID     HOST            CLIENT-ID'
  - 'billing         orders          0          16              17              1               -               -               -'
  - 'billing         orders          1          15              17              2               -               -               -'
  - 'billing         orders          2          16              17              1               -               -               -'
  - 'billing         orders          3          15              17              2               -               -               -'
  - 'billing         orders          4          15              17              2               -               -               -'
  - 'billing         orders          5          15              17              2               -               -               -'
  - 'billing         orders          6          15              16              1               -               -               -'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID     HOST            CLIENT-ID'
  - 'billing         orders          0          0               16              17              1               -               -               -'
  - 'billing         orders          1          0               15              17              2               -               -               -'
  - 'billing         orders          2          0               16              17              1               -               -               -'
  - 'billing         orders          3          0               15              17              2               -               -               -'
  - 'billing         orders          4          0               15              17              2               -               -               -'
  - 'billing         orders          5          0               15              17              2               -               -               -'
  - 'billing         orders          6          0               15              16              1               -               -               -'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID     HOST            CLIENT-ID       #PARTITIONS     '
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID     HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:28000  (1)      -                    Empty                0'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:28000  (1)      -                    Empty                -               -                         0'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 40844
