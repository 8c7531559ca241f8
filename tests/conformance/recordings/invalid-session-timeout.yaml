# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 6146a7d07567e982d7b2808db726e8a0d04e7f87d2067b151fe82795c9e88223
events:
- {at: 0, consumer: a, event: started}
- {at: 41, consumer: a, event: join}
- {at: 47, consumer: a, event: member-id-required, member: a-5c288e8c-1863-437c-86e5-18e5f16fb307}
- {at: 48, consumer: a, event: join}
- {at: 50, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3051, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3053, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-5c288e8c-1863-437c-86e5-18e5f16fb307}
- {at: 3056, group: billing, event: state, state: Stable, generation: 1}
- {at: 3061, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 3076, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3077, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3077, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 3077, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 3078, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 3079, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 4550, consumer: b, event: started}
- {at: 4584, consumer: b, event: join}
- {at: 4587, consumer: b, event: exception, name: InvalidSessionTimeoutException}
- {at: 4587, consumer: b, event: failed}
- {at: 5550, consumer: c, event: started}
- {at: 5598, consumer: c, event: join}
- {at: 5604, consumer: c, event: exception, name: InvalidSessionTimeoutException}
- {at: 5604, consumer: c, event: failed}
commits:
- {at: 8066, until: 8066, consumer: a, count: 1, offsets: {orders-0: 20, orders-1: 20, orders-2: 20, orders-3: 20, orders-4: 20, orders-5: 20}}
- {at: 13075, until: 13075, consumer: a, count: 1, offsets: {orders-0: 20, orders-1: 20, orders-2: 20, orders-3: 20, orders-4: 20, orders-5: 20}}
processed:
- {at: 3101, until: 5831, consumer: a, partition: orders-0, first: 0, end: 20}
- {at: 3201, until: 5842, consumer: a, partition: orders-1, first: 0, end: 20}
- {at: 3302, until: 5931, consumer: a, partition: orders-2, first: 0, end: 20}
- {at: 3402, until: 5942, consumer: a, partition: orders-3, first: 0, end: 20}
- {at: 3501, until: 6030, consumer: a, partition: orders-4, first: 0, end: 20}
- {at: 3602, until: 6040, consumer: a, partition: orders-5, first: 0, end: 20}
log_end: {orders-0: 20, orders-1: 20, orders-2: 20, orders-3: 20, orders-4: 20, orders-5: 20}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 20, orders-1: 20, orders-2: 20, orders-3: 20, orders-4: 20, orders-5: 20}, records: {processed: 120, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          20              20              0               a-5c288e8c-1863-437c-86e5-18e5f16fb307 /127.0.0.1      a'
  - 'billing         orders          1          20              20              0               a-5c288e8c-1863-437c-86e5-18e5f16fb307 /127.0.0.1      a'
  - 'billing         orders          2          20              20              0               a-5c288e8c-1863-437c-86e5-18e5f16fb307 /127.0.0.1      a'
  - 'billing         orders          3          20              20              0               a-5c288e8c-1863-437c-86e5-18e5f16fb307 /127.0.0.1      a'
  - 'billing         orders          4          20              20              0               a-5c288e8c-1863-437c-86e5-18e5f16fb307 /127.0.0.1      a'
  - 'billing         orders          5          20              20              0               a-5c288e8c-1863-437c-86e5-18e5f16fb307 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               20              20              0               a-5c288e8c-1863-437c-86e5-18e5f16fb307 /127.0.0.1      a'
  - 'billing         orders          1          0               20              20              0               a-5c288e8c-1863-437c-86e5-18e5f16fb307 /127.0.0.1      a'
  - 'billing         orders          2          0               20              20              0               a-5c288e8c-1863-437c-86e5-18e5f16fb307 /127.0.0.1      a'
  - 'billing         orders          3          0               20              20              0               a-5c288e8c-1863-437c-86e5-18e5f16fb307 /127.0.0.1      a'
  - 'billing         orders          4          0               20              20              0               a-5c288e8c-1863-437c-86e5-18e5f16fb307 /127.0.0.1      a'
  - 'billing         orders          5          0               20              20              0               a-5c288e8c-1863-437c-86e5-18e5f16fb307 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-5c288e8c-1863-437c-86e5-18e5f16fb307 /127.0.0.1      a               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-5c288e8c-1863-437c-86e5-18e5f16fb307 /127.0.0.1      a               6               -               orders:0,1,2,3,4,5   -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:25760  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:25760  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 27366
