# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 77db07068defeaf6738ad998a5254203d93eac6bc4e728037f178fb310359c76
topic_ids: {orders: RZNgckSaTGWOmdJj4IOKLg}
events:
- {at: 0, consumer: a, event: started}
- {at: 87, consumer: a, event: join}
- {at: 96, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 800, consumer: b, event: started}
- {at: 877, consumer: b, event: join}
- {at: 1802, consumer: c, event: started}
- {at: 1909, consumer: c, event: join}
- {at: 5108, consumer: b, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: b-a740a115-b306-42d8-8d25-f88d98bb665e}
- {at: 5112, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 5113, consumer: c, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: c-04b839c3-8195-406c-991b-dd1eb4d34598}
- {at: 5123, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: leader, member: a-90a7fb80-a6b1-487b-b571-221e87d81782}
- {at: 5150, group: billing, event: state, state: Stable, generation: 1}
- {at: 5170, consumer: b, event: assigned, partitions: [orders-1, orders-4]}
- {at: 5184, consumer: c, event: assigned, partitions: [orders-2]}
- {at: 5196, consumer: a, event: assigned, partitions: [orders-0, orders-3]}
- {at: 5246, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 5253, consumer: c, event: reset, partition: orders-2, offset: 0}
- {at: 5257, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 5257, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 5263, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 9038, consumer: c, event: killed}
- {at: 14350, consumer: c, event: started}
- {at: 14516, consumer: c, event: join}
- {at: 14558, consumer: c, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: c-2594a505-ef3d-43c6-9368-a96109fb5ac2}
- {at: 14639, consumer: c, event: assigned, partitions: [orders-2]}
commits:
- {at: 6871, until: 6871, consumer: b, count: 1, offsets: {orders-1: 19, orders-4: 18}}
- {at: 6901, until: 6901, consumer: c, count: 1, offsets: {orders-2: 19}}
- {at: 6904, until: 6904, consumer: a, count: 1, offsets: {orders-0: 19, orders-3: 18}}
- {at: 8582, until: 8582, consumer: b, count: 1, offsets: {orders-1: 22, orders-4: 22}}
- {at: 8598, until: 8598, consumer: c, count: 1, offsets: {orders-2: 22}}
- {at: 8604, until: 8604, consumer: a, count: 1, offsets: {orders-0: 22, orders-3: 22}}
- {at: 10276, until: 10276, consumer: b, count: 1, offsets: {orders-1: 26, orders-4: 25}}
- {at: 10306, until: 10306, consumer: a, count: 1, offsets: {orders-0: 26, orders-3: 25}}
- {at: 11979, until: 11979, consumer: b, count: 1, offsets: {orders-1: 29, orders-4: 28}}
- {at: 12008, until: 12008, consumer: a, count: 1, offsets: {orders-0: 29, orders-3: 29}}
- {at: 13687, until: 13687, consumer: b, count: 1, offsets: {orders-1: 32, orders-4: 32}}
- {at: 13735, until: 13735, consumer: a, count: 1, offsets: {orders-0: 33, orders-3: 32}}
- {at: 15391, until: 15391, consumer: b, count: 1, offsets: {orders-1: 36, orders-4: 35}}
- {at: 15417, until: 15417, consumer: a, count: 1, offsets: {orders-0: 36, orders-3: 35}}
- {at: 16361, until: 16361, consumer: c, count: 1, offsets: {orders-2: 38}}
- {at: 17134, until: 17134, consumer: a, count: 1, offsets: {orders-0: 39, orders-3: 39}}
- {at: 17893, until: 17893, consumer: b, count: 1, offsets: {orders-1: 40, orders-4: 40}}
- {at: 18064, until: 18064, consumer: c, count: 1, offsets: {orders-2: 41}}
- {at: 18814, until: 18814, consumer: a, count: 1, offsets: {orders-0: 42, orders-3: 42}}
- {at: 19567, until: 19567, consumer: b, count: 1, offsets: {orders-1: 42, orders-4: 42}}
- {at: 19778, until: 19778, consumer: c, count: 1, offsets: {orders-2: 42}}
- {at: 20532, until: 20532, consumer: a, count: 1, offsets: {orders-0: 42, orders-3: 42}}
- {at: 21262, until: 21262, consumer: b, count: 1, offsets: {orders-1: 42, orders-4: 42}}
- {at: 21480, until: 21480, consumer: c, count: 1, offsets: {orders-2: 42}}
- {at: 22215, until: 22215, consumer: a, count: 1, offsets: {orders-0: 42, orders-3: 42}}
- {at: 22954, until: 22954, consumer: b, count: 1, offsets: {orders-1: 42, orders-4: 42}}
processed:
- {at: 5312, until: 8886, consumer: c, partition: orders-2, first: 0, end: 23}
- {at: 5331, until: 18165, consumer: a, partition: orders-0, first: 0, end: 42}
- {at: 5344, until: 18278, consumer: b, partition: orders-1, first: 0, end: 42}
- {at: 5653, until: 18463, consumer: a, partition: orders-3, first: 0, end: 42}
- {at: 5668, until: 18546, consumer: b, partition: orders-4, first: 0, end: 42}
- {at: 14830, until: 18394, consumer: c, partition: orders-2, first: 22, end: 42}
log_start: {}
log_end: {orders-0: 42, orders-1: 42, orders-2: 42, orders-3: 42, orders-4: 42}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 42, orders-1: 42, orders-2: 42, orders-3: 42, orders-4: 42}, records: {processed: 210, duplicates: 1, duplicate_effects: 1, lost: 0, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          1          42              42              0               b-a740a115-b306-42d8-8d25-f88d98bb665e /127.0.0.1      b'
  - 'billing         orders          4          42              42              0               b-a740a115-b306-42d8-8d25-f88d98bb665e /127.0.0.1      b'
  - 'billing         orders          0          42              42              0               a-90a7fb80-a6b1-487b-b571-221e87d81782 /127.0.0.1      a'
  - 'billing         orders          3          42              42              0               a-90a7fb80-a6b1-487b-b571-221e87d81782 /127.0.0.1      a'
  - 'billing         orders          2          42              42              0               c-2594a505-ef3d-43c6-9368-a96109fb5ac2 /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          1          0               42              42              0               b-a740a115-b306-42d8-8d25-f88d98bb665e /127.0.0.1      b'
  - 'billing         orders          4          0               42              42              0               b-a740a115-b306-42d8-8d25-f88d98bb665e /127.0.0.1      b'
  - 'billing         orders          0          0               42              42              0               a-90a7fb80-a6b1-487b-b571-221e87d81782 /127.0.0.1      a'
  - 'billing         orders          3          0               42              42              0               a-90a7fb80-a6b1-487b-b571-221e87d81782 /127.0.0.1      a'
  - 'billing         orders          2          0               42              42              0               c-2594a505-ef3d-43c6-9368-a96109fb5ac2 /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-a740a115-b306-42d8-8d25-f88d98bb665e b                 /127.0.0.1      b               2               '
  - 'billing         a-90a7fb80-a6b1-487b-b571-221e87d81782 a                 /127.0.0.1      a               2               '
  - 'billing         c-2594a505-ef3d-43c6-9368-a96109fb5ac2 c                 /127.0.0.1      c               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-a740a115-b306-42d8-8d25-f88d98bb665e b                 /127.0.0.1      b               2               -               orders:1,4           -               -                   '
  - 'billing         a-90a7fb80-a6b1-487b-b571-221e87d81782 a                 /127.0.0.1      a               2               -               orders:0,3           -               -                   '
  - 'billing         c-2594a505-ef3d-43c6-9368-a96109fb5ac2 c                 /127.0.0.1      c               1               -               orders:2             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:29946  (1)      cooperative-sticky   Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:29946  (1)      cooperative-sticky   Stable               -               -                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 35175
