# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: ad224f3987b108e38790dc7ecae4158aaf6d3584c2dd187fa760598b7b57c63d
topic_ids: {orders: X2nJI7RkQG2Cr4AOrnLfjQ}
events:
- {at: 0, consumer: a, event: started}
- {at: 58, consumer: a, event: join}
- {at: 75, consumer: a, event: member-id-required, member: a-e6d05e0c-823f-4675-b69d-43c8ec713709}
- {at: 75, consumer: a, event: join}
- {at: 83, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 700, consumer: b, event: started}
- {at: 763, consumer: b, event: join}
- {at: 775, consumer: b, event: member-id-required, member: b-0cff404a-f3d5-4530-806d-51d837435284}
- {at: 776, consumer: b, event: join}
- {at: 2100, consumer: c, event: started}
- {at: 2166, consumer: c, event: join}
- {at: 2174, consumer: c, event: member-id-required, member: c-a5fed5f9-e587-4365-ba78-a558d44b6145}
- {at: 2174, consumer: c, event: join}
- {at: 5088, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 5090, consumer: b, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: b-0cff404a-f3d5-4530-806d-51d837435284}
- {at: 5091, consumer: c, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: c-a5fed5f9-e587-4365-ba78-a558d44b6145}
- {at: 5094, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: leader, member: a-e6d05e0c-823f-4675-b69d-43c8ec713709}
- {at: 5113, group: billing, event: state, state: Stable, generation: 1}
- {at: 5137, consumer: a, event: assigned, partitions: [orders-0, orders-3]}
- {at: 5141, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 5141, consumer: c, event: assigned, partitions: [orders-2]}
- {at: 5161, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 5173, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 5173, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 5174, consumer: c, event: reset, partition: orders-2, offset: 0}
- {at: 15036, consumer: a, event: join}
- {at: 15760, consumer: a, event: join}
- {at: 17038, consumer: a, event: join}
- {at: 17148, group: billing, event: loaded, members: 3, broker: 3}
- {at: 17157, consumer: a, event: join}
- {at: 17168, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 17263, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 17276, consumer: b, event: join}
- {at: 17349, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 17351, consumer: c, event: join}
- {at: 17352, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 17353, consumer: c, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: c-a5fed5f9-e587-4365-ba78-a558d44b6145}
- {at: 17358, consumer: a, event: joined, generation: 2, assignor: cooperative-sticky, role: leader, member: a-e6d05e0c-823f-4675-b69d-43c8ec713709}
- {at: 17362, consumer: b, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: b-0cff404a-f3d5-4530-806d-51d837435284}
- {at: 17369, group: billing, event: state, state: Stable, generation: 2}
- {at: 17569, consumer: a, event: assigned, partitions: []}
- {at: 17569, consumer: b, event: assigned, partitions: [orders-4]}
- {at: 17571, consumer: c, event: assigned, partitions: [orders-5]}
- {at: 17689, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 17850, consumer: c, event: reset, partition: orders-5, offset: 0}
commits:
- {at: 5299, until: 6238, consumer: a, count: 15, offsets: {orders-0: 36, orders-3: 36}}
- {at: 5303, until: 6153, consumer: b, count: 9, offsets: {orders-1: 36}}
- {at: 5311, until: 6236, consumer: c, count: 9, offsets: {orders-2: 36}}
- {at: 6333, until: 7142, consumer: b, count: 5, offsets: {orders-1: 41}}
- {at: 6335, until: 7234, consumer: a, count: 10, offsets: {orders-0: 41, orders-3: 41}}
- {at: 6424, until: 7235, consumer: c, count: 5, offsets: {orders-2: 41}}
- {at: 7345, until: 8335, consumer: a, count: 11, offsets: {orders-0: 47, orders-3: 46}}
- {at: 7352, until: 8341, consumer: b, count: 6, offsets: {orders-1: 47}}
- {at: 7442, until: 8430, consumer: c, count: 6, offsets: {orders-2: 47}}
- {at: 8440, until: 9347, consumer: a, count: 10, offsets: {orders-0: 52, orders-3: 51}}
- {at: 8541, until: 9349, consumer: b, count: 5, offsets: {orders-1: 52}}
- {at: 8634, until: 9474, consumer: c, count: 5, offsets: {orders-2: 52}}
- {at: 9456, until: 10428, consumer: a, count: 11, offsets: {orders-0: 57, orders-3: 57}}
- {at: 9609, until: 10533, consumer: b, count: 6, offsets: {orders-1: 58}}
- {at: 9661, until: 10640, consumer: c, count: 6, offsets: {orders-2: 58}}
- {at: 10533, until: 11526, consumer: a, count: 11, offsets: {orders-0: 63, orders-3: 62}}
- {at: 10736, until: 11730, consumer: b, count: 6, offsets: {orders-1: 64}}
- {at: 10836, until: 11831, consumer: c, count: 6, offsets: {orders-2: 64}}
- {at: 11625, until: 12537, consumer: a, count: 10, offsets: {orders-0: 68, orders-3: 67}}
- {at: 11937, until: 12734, consumer: b, count: 5, offsets: {orders-1: 69}}
- {at: 12031, until: 12828, consumer: c, count: 5, offsets: {orders-2: 69}}
- {at: 12643, until: 13044, consumer: a, count: 5, offsets: {orders-0: 70, orders-3: 70}}
- {at: 12944, until: 12944, consumer: b, count: 1, offsets: {orders-1: 70}}
- {at: 13051, until: 13051, consumer: c, count: 1, offsets: {orders-2: 70}}
processed:
- {at: 5198, until: 12940, consumer: a, partition: orders-0, first: 0, end: 70}
- {at: 5202, until: 12936, consumer: b, partition: orders-1, first: 0, end: 70}
- {at: 5206, until: 13037, consumer: c, partition: orders-2, first: 0, end: 70}
- {at: 5376, until: 13030, consumer: a, partition: orders-3, first: 0, end: 70}
log_start: {}
log_end: {orders-0: 70, orders-1: 70, orders-2: 70, orders-3: 70, orders-4: 0, orders-5: 0}
groups:
- {group: billing, coordinator: 3, committed: {orders-0: 70, orders-1: 70, orders-2: 70, orders-3: 70}, records: {processed: 280, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          1          70              70              0               b-0cff404a-f3d5-4530-806d-51d837435284 /127.0.0.1      b'
  - 'billing         orders          4          -               0               -               b-0cff404a-f3d5-4530-806d-51d837435284 /127.0.0.1      b'
  - 'billing         orders          2          70              70              0               c-a5fed5f9-e587-4365-ba78-a558d44b6145 /127.0.0.1      c'
  - 'billing         orders          5          -               0               -               c-a5fed5f9-e587-4365-ba78-a558d44b6145 /127.0.0.1      c'
  - 'billing         orders          0          70              70              0               a-e6d05e0c-823f-4675-b69d-43c8ec713709 /127.0.0.1      a'
  - 'billing         orders          3          70              70              0               a-e6d05e0c-823f-4675-b69d-43c8ec713709 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          1          0               70              70              0               b-0cff404a-f3d5-4530-806d-51d837435284 /127.0.0.1      b'
  - 'billing         orders          4          -               -               0               -               b-0cff404a-f3d5-4530-806d-51d837435284 /127.0.0.1      b'
  - 'billing         orders          2          0               70              70              0               c-a5fed5f9-e587-4365-ba78-a558d44b6145 /127.0.0.1      c'
  - 'billing         orders          5          -               -               0               -               c-a5fed5f9-e587-4365-ba78-a558d44b6145 /127.0.0.1      c'
  - 'billing         orders          0          0               70              70              0               a-e6d05e0c-823f-4675-b69d-43c8ec713709 /127.0.0.1      a'
  - 'billing         orders          3          0               70              70              0               a-e6d05e0c-823f-4675-b69d-43c8ec713709 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-0cff404a-f3d5-4530-806d-51d837435284 /127.0.0.1      b               2               '
  - 'billing         c-a5fed5f9-e587-4365-ba78-a558d44b6145 /127.0.0.1      c               2               '
  - 'billing         a-e6d05e0c-823f-4675-b69d-43c8ec713709 /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-0cff404a-f3d5-4530-806d-51d837435284 /127.0.0.1      b               2               -               orders:1,4           -               -                   '
  - 'billing         c-a5fed5f9-e587-4365-ba78-a558d44b6145 /127.0.0.1      c               2               -               orders:2,5           -               -                   '
  - 'billing         a-e6d05e0c-823f-4675-b69d-43c8ec713709 /127.0.0.1      a               2               -               orders:0,3           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:27547  (3)      cooperative-sticky   Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:27547  (3)      cooperative-sticky   Stable               -               -                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 63014
