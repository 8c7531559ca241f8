# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 9a8be3d8d66ce8fa66d1d36be43a07fe978046555eabe388e0c6a5366ced787a
topic_ids: {orders: RdeciRyxRhSpNdHWZUyj_g}
events:
- {at: 0, consumer: a, event: started}
- {at: 392, consumer: a, event: join}
- {at: 468, consumer: a, event: member-id-required, member: a-4a6d0023-1eeb-4c28-9a49-3ec68af02e16}
- {at: 468, consumer: a, event: join}
- {at: 570, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3598, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3620, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-4a6d0023-1eeb-4c28-9a49-3ec68af02e16}
- {at: 3624, group: billing, event: state, state: Stable, generation: 1}
- {at: 3675, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 3829, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3836, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 3935, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 3935, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 3935, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3935, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 9157, group: billing, event: loaded, members: 1, broker: 3}
- {at: 18361, group: billing, event: loaded, members: 1, broker: 2}
commits:
- {at: 9558, until: 9558, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 14476, until: 14476, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 19662, until: 19662, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 24595, until: 24595, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 29594, until: 29594, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 34594, until: 34594, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
processed:
- {at: 3903, until: 3930, consumer: a, partition: orders-0, first: 0, end: 3}
- {at: 3935, until: 3943, consumer: a, partition: orders-0, first: 3, end: 5}
- {at: 3954, until: 3997, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 4068, until: 4106, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 4118, until: 4158, consumer: a, partition: orders-5, first: 0, end: 5}
- {at: 4196, until: 4234, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 4243, until: 4280, consumer: a, partition: orders-4, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}
groups:
- {group: billing, coordinator: 2, committed: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}, records: {processed: 30, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          5               5               0               a-4a6d0023-1eeb-4c28-9a49-3ec68af02e16 /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               a-4a6d0023-1eeb-4c28-9a49-3ec68af02e16 /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               a-4a6d0023-1eeb-4c28-9a49-3ec68af02e16 /127.0.0.1      a'
  - 'billing         orders          3          5               5               0               a-4a6d0023-1eeb-4c28-9a49-3ec68af02e16 /127.0.0.1      a'
  - 'billing         orders          4          5               5               0               a-4a6d0023-1eeb-4c28-9a49-3ec68af02e16 /127.0.0.1      a'
  - 'billing         orders          5          5               5               0               a-4a6d0023-1eeb-4c28-9a49-3ec68af02e16 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               a-4a6d0023-1eeb-4c28-9a49-3ec68af02e16 /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               a-4a6d0023-1eeb-4c28-9a49-3ec68af02e16 /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               a-4a6d0023-1eeb-4c28-9a49-3ec68af02e16 /127.0.0.1      a'
  - 'billing         orders          3          0               5               5               0               a-4a6d0023-1eeb-4c28-9a49-3ec68af02e16 /127.0.0.1      a'
  - 'billing         orders          4          0               5               5               0               a-4a6d0023-1eeb-4c28-9a49-3ec68af02e16 /127.0.0.1      a'
  - 'billing         orders          5          0               5               5               0               a-4a6d0023-1eeb-4c28-9a49-3ec68af02e16 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-4a6d0023-1eeb-4c28-9a49-3ec68af02e16 /127.0.0.1      a               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-4a6d0023-1eeb-4c28-9a49-3ec68af02e16 /127.0.0.1      a               6               -               orders:0,1,2,3,4,5   -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:29639  (2)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:29639  (2)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 78581
