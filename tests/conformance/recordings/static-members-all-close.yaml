# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 66cb27d95b19f1c8477ff920f9f536def02f31c249afbcee1961d7f1b68dbb66
events:
- {at: 0, consumer: a, event: started}
- {at: 49, consumer: a, event: join}
- {at: 54, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1050, consumer: b, event: join}
- {at: 6055, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6057, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-f5125aab-eaee-4416-bacf-ac8a9e4dd635}
- {at: 6062, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-ccdf535d-dc4f-4311-9786-8e817728c54b}
- {at: 6063, group: billing, event: state, state: Stable, generation: 1}
- {at: 6067, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6070, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6105, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6107, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6107, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6121, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6121, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6121, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 9570, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 9740, consumer: a, event: stopped}
- {at: 10568, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 10731, consumer: b, event: stopped}
commits:
- {at: 9564, until: 9564, consumer: a, count: 1, offsets: {orders-0: 32, orders-1: 32, orders-2: 32}}
- {at: 10568, until: 10568, consumer: b, count: 1, offsets: {orders-3: 35, orders-4: 35, orders-5: 35}}
processed:
- {at: 6149, until: 9452, consumer: a, partition: orders-0, first: 0, end: 32}
- {at: 6159, until: 10421, consumer: b, partition: orders-3, first: 0, end: 35}
- {at: 6346, until: 9466, consumer: a, partition: orders-1, first: 0, end: 32}
- {at: 6357, until: 10528, consumer: b, partition: orders-4, first: 0, end: 35}
- {at: 6548, until: 9539, consumer: a, partition: orders-2, first: 0, end: 32}
- {at: 6558, until: 10538, consumer: b, partition: orders-5, first: 0, end: 35}
log_end: {orders-0: 40, orders-1: 40, orders-2: 40, orders-3: 40, orders-4: 40, orders-5: 40}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 32, orders-1: 32, orders-2: 32, orders-3: 35, orders-4: 35, orders-5: 35}, records: {processed: 201, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 39}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          35              40              5               b-f5125aab-eaee-4416-bacf-ac8a9e4dd635 /127.0.0.1      b'
  - 'billing         orders          4          35              40              5               b-f5125aab-eaee-4416-bacf-ac8a9e4dd635 /127.0.0.1      b'
  - 'billing         orders          5          35              40              5               b-f5125aab-eaee-4416-bacf-ac8a9e4dd635 /127.0.0.1      b'
  - 'billing         orders          0          32              40              8               a-ccdf535d-dc4f-4311-9786-8e817728c54b /127.0.0.1      a'
  - 'billing         orders          1          32              40              8               a-ccdf535d-dc4f-4311-9786-8e817728c54b /127.0.0.1      a'
  - 'billing         orders          2          32              40              8               a-ccdf535d-dc4f-4311-9786-8e817728c54b /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          0               35              40              5               b-f5125aab-eaee-4416-bacf-ac8a9e4dd635 /127.0.0.1      b'
  - 'billing         orders          4          0               35              40              5               b-f5125aab-eaee-4416-bacf-ac8a9e4dd635 /127.0.0.1      b'
  - 'billing         orders          5          0               35              40              5               b-f5125aab-eaee-4416-bacf-ac8a9e4dd635 /127.0.0.1      b'
  - 'billing         orders          0          0               32              40              8               a-ccdf535d-dc4f-4311-9786-8e817728c54b /127.0.0.1      a'
  - 'billing         orders          1          0               32              40              8               a-ccdf535d-dc4f-4311-9786-8e817728c54b /127.0.0.1      a'
  - 'billing         orders          2          0               32              40              8               a-ccdf535d-dc4f-4311-9786-8e817728c54b /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-f5125aab-eaee-4416-bacf-ac8a9e4dd635 b                 /127.0.0.1      b               3               '
  - 'billing         a-ccdf535d-dc4f-4311-9786-8e817728c54b a                 /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-f5125aab-eaee-4416-bacf-ac8a9e4dd635 b                 /127.0.0.1      b               3               -               orders:3,4,5         -               -                   '
  - 'billing         a-ccdf535d-dc4f-4311-9786-8e817728c54b a                 /127.0.0.1      a               3               -               orders:0,1,2         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:22682  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:22682  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 27941
