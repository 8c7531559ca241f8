# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: bbea33a45e7a1026d4d118b7d1b21d7072b76a0dc39538eb1c32d53341e43c15
topic_ids: {orders: AMhFKtJFSkWEMPOQXExDdA}
events:
- {at: 0, consumer: a, event: started}
- {at: 70, consumer: a, event: join}
- {at: 78, consumer: a, event: member-id-required, member: a-14cdbc44-2d99-44ba-81ba-501c1e60f427}
- {at: 79, consumer: a, event: join}
- {at: 83, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1302, consumer: b, event: started}
- {at: 1372, consumer: b, event: join}
- {at: 1379, consumer: b, event: member-id-required, member: b-828e87a2-3df8-4a99-806b-e29671a857ab}
- {at: 1380, consumer: b, event: join}
- {at: 5091, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 5096, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: leader, member: a-14cdbc44-2d99-44ba-81ba-501c1e60f427}
- {at: 5099, consumer: b, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: b-828e87a2-3df8-4a99-806b-e29671a857ab}
- {at: 5120, group: billing, event: state, state: Stable, generation: 1}
- {at: 5163, consumer: b, event: assigned, partitions: [orders-1, orders-3]}
- {at: 5166, consumer: a, event: assigned, partitions: [orders-0, orders-2, orders-4]}
- {at: 5191, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 5213, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 5223, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 5244, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 5266, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 13253, consumer: b, event: revoked, partitions: [orders-1, orders-3]}
- {at: 13253, consumer: b, event: leave}
- {at: 13255, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 13444, consumer: b, event: stopped}
- {at: 14149, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 14167, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 14167, group: billing, event: state, state: Stable, generation: 2}
- {at: 14167, consumer: a, event: join}
- {at: 14167, consumer: a, event: joined, generation: 2, assignor: cooperative-sticky, role: leader, member: a-14cdbc44-2d99-44ba-81ba-501c1e60f427}
- {at: 15572, consumer: a, event: assigned, partitions: [orders-1, orders-3]}
commits:
- {at: 5306, until: 5983, consumer: b, count: 22, offsets: {orders-3: 11}}
- {at: 5343, until: 6234, consumer: a, count: 34, offsets: {orders-0: 12}}
- {at: 6437, until: 7428, consumer: b, count: 3, offsets: {orders-1: 13}}
- {at: 6637, until: 7629, consumer: a, count: 4, offsets: {orders-2: 13}}
- {at: 7838, until: 8447, consumer: b, count: 2, offsets: {orders-1: 14}}
- {at: 8031, until: 8646, consumer: a, count: 3, offsets: {orders-2: 14}}
- {at: 8872, until: 9832, consumer: b, count: 3, offsets: {orders-3: 15}}
- {at: 9093, until: 10039, consumer: a, count: 4, offsets: {orders-4: 15}}
- {at: 10265, until: 11032, consumer: a, count: 3, offsets: {orders-4: 16}}
- {at: 10431, until: 10828, consumer: b, count: 2, offsets: {orders-3: 16}}
- {at: 11273, until: 12239, consumer: a, count: 4, offsets: {orders-0: 18}}
- {at: 11437, until: 11830, consumer: b, count: 2, offsets: {orders-3: 17}}
- {at: 15668, until: 16036, consumer: a, count: 12, offsets: {orders-4: 20}}
- {at: 17363, until: 17386, consumer: a, count: 3, offsets: {orders-2: 20}}
processed:
- {at: 5266, until: 5266, consumer: b, partition: orders-3, first: 0, end: 1}
- {at: 5298, until: 12229, consumer: a, partition: orders-0, first: 0, end: 18}
- {at: 5317, until: 11822, consumer: b, partition: orders-3, first: 1, end: 17}
- {at: 5684, until: 11422, consumer: b, partition: orders-1, first: 0, end: 17}
- {at: 5816, until: 11627, consumer: a, partition: orders-2, first: 0, end: 17}
- {at: 6002, until: 12023, consumer: a, partition: orders-4, first: 0, end: 17}
- {at: 15640, until: 15847, consumer: a, partition: orders-0, first: 18, end: 21}
- {at: 15675, until: 16016, consumer: a, partition: orders-4, first: 17, end: 20}
- {at: 15747, until: 15904, consumer: a, partition: orders-1, first: 17, end: 20}
- {at: 15772, until: 15964, consumer: a, partition: orders-3, first: 17, end: 20}
- {at: 17356, until: 17379, consumer: a, partition: orders-2, first: 17, end: 20}
log_start: {}
log_end: {orders-0: 21, orders-1: 20, orders-2: 20, orders-3: 20, orders-4: 20}
groups:
- {group: billing, coordinator: 2, committed: {orders-0: 21, orders-1: 20, orders-2: 20, orders-3: 20, orders-4: 20}, records: {processed: 101, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 5}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          21              21              0               a-14cdbc44-2d99-44ba-81ba-501c1e60f427 /127.0.0.1      a'
  - 'billing         orders          1          20              20              0               a-14cdbc44-2d99-44ba-81ba-501c1e60f427 /127.0.0.1      a'
  - 'billing         orders          2          20              20              0               a-14cdbc44-2d99-44ba-81ba-501c1e60f427 /127.0.0.1      a'
  - 'billing         orders          3          20              20              0               a-14cdbc44-2d99-44ba-81ba-501c1e60f427 /127.0.0.1      a'
  - 'billing         orders          4          20              20              0               a-14cdbc44-2d99-44ba-81ba-501c1e60f427 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          -               21              21              0               a-14cdbc44-2d99-44ba-81ba-501c1e60f427 /127.0.0.1      a'
  - 'billing         orders          1          -               20              20              0               a-14cdbc44-2d99-44ba-81ba-501c1e60f427 /127.0.0.1      a'
  - 'billing         orders          2          -               20              20              0               a-14cdbc44-2d99-44ba-81ba-501c1e60f427 /127.0.0.1      a'
  - 'billing         orders          3          -               20              20              0               a-14cdbc44-2d99-44ba-81ba-501c1e60f427 /127.0.0.1      a'
  - 'billing         orders          4          -               20              20              0               a-14cdbc44-2d99-44ba-81ba-501c1e60f427 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-14cdbc44-2d99-44ba-81ba-501c1e60f427 /127.0.0.1      a               5               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-14cdbc44-2d99-44ba-81ba-501c1e60f427 /127.0.0.1      a               5               -               orders:0,1,2,3,4     -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21189  (2)      cooperative-sticky   Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21189  (2)      cooperative-sticky   Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 35232
