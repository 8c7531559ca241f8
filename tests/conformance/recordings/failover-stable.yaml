# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: a786c496a1e04c61d75ce72fa2b3067fdf5f7040306b979aa9f9d6278143fb68
topic_ids: {orders: sKOynFyUTiW9FaxJbklfKA}
events:
- {at: 0, consumer: a, event: started}
- {at: 107, consumer: a, event: join}
- {at: 117, consumer: a, event: member-id-required, member: a-18d758f3-33b4-4253-b281-56a1fca080fb}
- {at: 117, consumer: a, event: join}
- {at: 119, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1083, consumer: b, event: join}
- {at: 1087, consumer: b, event: member-id-required, member: b-9f07dff6-31ca-49d8-9b39-dfc234806b73}
- {at: 1088, consumer: b, event: join}
- {at: 6120, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6124, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-18d758f3-33b4-4253-b281-56a1fca080fb}
- {at: 6126, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-9f07dff6-31ca-49d8-9b39-dfc234806b73}
- {at: 6138, group: billing, event: state, state: Stable, generation: 1}
- {at: 6155, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6156, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6197, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6211, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6220, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6232, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6244, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6245, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 11783, group: billing, event: loaded, members: 2, broker: 3}
commits:
- {at: 11997, until: 11997, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 12008, until: 12008, consumer: b, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 16946, until: 16946, consumer: a, count: 1, offsets: {orders-0: 10, orders-1: 10, orders-2: 10}}
- {at: 16961, until: 16961, consumer: b, count: 1, offsets: {orders-3: 10, orders-4: 10, orders-5: 10}}
- {at: 21938, until: 21938, consumer: a, count: 1, offsets: {orders-0: 10, orders-1: 10, orders-2: 10}}
- {at: 21965, until: 21965, consumer: b, count: 1, offsets: {orders-3: 10, orders-4: 10, orders-5: 10}}
processed:
- {at: 6258, until: 15071, consumer: a, partition: orders-0, first: 0, end: 10}
- {at: 6265, until: 15068, consumer: b, partition: orders-3, first: 0, end: 10}
- {at: 6325, until: 15177, consumer: a, partition: orders-1, first: 0, end: 10}
- {at: 6329, until: 15172, consumer: b, partition: orders-4, first: 0, end: 10}
- {at: 6376, until: 15124, consumer: a, partition: orders-2, first: 0, end: 10}
- {at: 6379, until: 15120, consumer: b, partition: orders-5, first: 0, end: 10}
log_start: {}
log_end: {orders-0: 10, orders-1: 10, orders-2: 10, orders-3: 10, orders-4: 10, orders-5: 10}
groups:
- {group: billing, coordinator: 3, committed: {orders-0: 10, orders-1: 10, orders-2: 10, orders-3: 10, orders-4: 10, orders-5: 10}, records: {processed: 60, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          10              10              0               b-9f07dff6-31ca-49d8-9b39-dfc234806b73 /127.0.0.1      b'
  - 'billing         orders          4          10              10              0               b-9f07dff6-31ca-49d8-9b39-dfc234806b73 /127.0.0.1      b'
  - 'billing         orders          5          10              10              0               b-9f07dff6-31ca-49d8-9b39-dfc234806b73 /127.0.0.1      b'
  - 'billing         orders          0          10              10              0               a-18d758f3-33b4-4253-b281-56a1fca080fb /127.0.0.1      a'
  - 'billing         orders          1          10              10              0               a-18d758f3-33b4-4253-b281-56a1fca080fb /127.0.0.1      a'
  - 'billing         orders          2          10              10              0               a-18d758f3-33b4-4253-b281-56a1fca080fb /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          0               10              10              0               b-9f07dff6-31ca-49d8-9b39-dfc234806b73 /127.0.0.1      b'
  - 'billing         orders          4          1               10              10              0               b-9f07dff6-31ca-49d8-9b39-dfc234806b73 /127.0.0.1      b'
  - 'billing         orders          5          0               10              10              0               b-9f07dff6-31ca-49d8-9b39-dfc234806b73 /127.0.0.1      b'
  - 'billing         orders          0          0               10              10              0               a-18d758f3-33b4-4253-b281-56a1fca080fb /127.0.0.1      a'
  - 'billing         orders          1          1               10              10              0               a-18d758f3-33b4-4253-b281-56a1fca080fb /127.0.0.1      a'
  - 'billing         orders          2          0               10              10              0               a-18d758f3-33b4-4253-b281-56a1fca080fb /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-9f07dff6-31ca-49d8-9b39-dfc234806b73 /127.0.0.1      b               3               '
  - 'billing         a-18d758f3-33b4-4253-b281-56a1fca080fb /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-9f07dff6-31ca-49d8-9b39-dfc234806b73 /127.0.0.1      b               3               -               orders:3,4,5         -               -                   '
  - 'billing         a-18d758f3-33b4-4253-b281-56a1fca080fb /127.0.0.1      a               3               -               orders:0,1,2         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:22594  (3)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:22594  (3)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 69352
