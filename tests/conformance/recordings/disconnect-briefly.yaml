# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 2e60c9b7dd53214cc0655f2738ecabf39ac44cebacaa636a6256c44ba67574cf
topic_ids: {orders: IOcgq_PXQqCi8vUDuy0Hfg}
events:
- {at: 0, consumer: a, event: started}
- {at: 49, consumer: a, event: join}
- {at: 54, consumer: a, event: member-id-required, member: a-fa2d8764-f416-4acc-8857-664889cb0a06}
- {at: 54, consumer: a, event: join}
- {at: 55, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1073, consumer: b, event: join}
- {at: 1079, consumer: b, event: member-id-required, member: b-a86a2264-eda4-458d-aa9e-dc90c3f1a920}
- {at: 1080, consumer: b, event: join}
- {at: 6057, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6062, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-fa2d8764-f416-4acc-8857-664889cb0a06}
- {at: 6067, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-a86a2264-eda4-458d-aa9e-dc90c3f1a920}
- {at: 6073, group: billing, event: state, state: Stable, generation: 1}
- {at: 6079, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6082, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6119, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6125, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6125, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6125, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 6128, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6128, consumer: a, event: reset, partition: orders-2, offset: 0}
commits:
- {at: 11082, until: 11082, consumer: a, count: 1, offsets: {orders-0: 55, orders-1: 55, orders-2: 55}}
- {at: 11885, until: 11885, consumer: b, count: 1, offsets: {orders-3: 42, orders-4: 42, orders-5: 42}}
- {at: 16080, until: 16080, consumer: a, count: 1, offsets: {orders-0: 65, orders-1: 65, orders-2: 65}}
- {at: 16685, until: 16685, consumer: b, count: 1, offsets: {orders-3: 65, orders-4: 65, orders-5: 65}}
processed:
- {at: 6185, until: 13022, consumer: b, partition: orders-3, first: 0, end: 65}
- {at: 6191, until: 12924, consumer: a, partition: orders-0, first: 0, end: 65}
- {at: 6484, until: 13032, consumer: b, partition: orders-4, first: 0, end: 65}
- {at: 6500, until: 12934, consumer: a, partition: orders-1, first: 0, end: 65}
- {at: 6784, until: 13043, consumer: b, partition: orders-5, first: 0, end: 65}
- {at: 6810, until: 12944, consumer: a, partition: orders-2, first: 0, end: 65}
log_start: {}
log_end: {orders-0: 65, orders-1: 65, orders-2: 65, orders-3: 65, orders-4: 65, orders-5: 65}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 65, orders-1: 65, orders-2: 65, orders-3: 65, orders-4: 65, orders-5: 65}, records: {processed: 390, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 24}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          65              65              0               a-fa2d8764-f416-4acc-8857-664889cb0a06 /127.0.0.1      a'
  - 'billing         orders          1          65              65              0               a-fa2d8764-f416-4acc-8857-664889cb0a06 /127.0.0.1      a'
  - 'billing         orders          2          65              65              0               a-fa2d8764-f416-4acc-8857-664889cb0a06 /127.0.0.1      a'
  - 'billing         orders          3          65              65              0               b-a86a2264-eda4-458d-aa9e-dc90c3f1a920 /127.0.0.1      b'
  - 'billing         orders          4          65              65              0               b-a86a2264-eda4-458d-aa9e-dc90c3f1a920 /127.0.0.1      b'
  - 'billing         orders          5          65              65              0               b-a86a2264-eda4-458d-aa9e-dc90c3f1a920 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               65              65              0               a-fa2d8764-f416-4acc-8857-664889cb0a06 /127.0.0.1      a'
  - 'billing         orders          1          0               65              65              0               a-fa2d8764-f416-4acc-8857-664889cb0a06 /127.0.0.1      a'
  - 'billing         orders          2          0               65              65              0               a-fa2d8764-f416-4acc-8857-664889cb0a06 /127.0.0.1      a'
  - 'billing         orders          3          0               65              65              0               b-a86a2264-eda4-458d-aa9e-dc90c3f1a920 /127.0.0.1      b'
  - 'billing         orders          4          0               65              65              0               b-a86a2264-eda4-458d-aa9e-dc90c3f1a920 /127.0.0.1      b'
  - 'billing         orders          5          0               65              65              0               b-a86a2264-eda4-458d-aa9e-dc90c3f1a920 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-fa2d8764-f416-4acc-8857-664889cb0a06 /127.0.0.1      a               3               '
  - 'billing         b-a86a2264-eda4-458d-aa9e-dc90c3f1a920 /127.0.0.1      b               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-fa2d8764-f416-4acc-8857-664889cb0a06 /127.0.0.1      a               3               -               orders:0,1,2         -               -                   '
  - 'billing         b-a86a2264-eda4-458d-aa9e-dc90c3f1a920 /127.0.0.1      b               3               -               orders:3,4,5         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:29195  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:29195  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 33707
