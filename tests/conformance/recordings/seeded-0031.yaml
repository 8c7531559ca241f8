# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: c11cd64b9defb8fa543cbfa1c9cb293cdc2f2a9554cded0cfac48c67f2f12b8a
topic_ids: {orders: yar3DRNoS5qZ6a1S9cKzaA}
events:
- {at: 2, consumer: a, event: started}
- {at: 100, consumer: a, event: join}
- {at: 121, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1202, consumer: b, event: started}
- {at: 1428, consumer: b, event: join}
- {at: 6129, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6131, consumer: b, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: b-77e96680-a1b6-4752-9167-1705188d9df6}
- {at: 6138, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: leader, member: a-f688c239-5373-4901-9c8f-b2e33793d45b}
- {at: 6216, group: billing, event: state, state: Stable, generation: 1}
- {at: 6227, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 6254, consumer: a, event: assigned, partitions: [orders-0, orders-2]}
- {at: 6354, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6362, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6362, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 10880, consumer: b, event: killed}
- {at: 14806, consumer: b, event: started}
- {at: 15176, consumer: b, event: join}
- {at: 15213, consumer: b, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: b-6e2dddc8-b178-4138-a691-241b7f049a7b}
- {at: 15246, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 15285, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 21102, consumer: c, event: started}
- {at: 21265, consumer: c, event: join}
- {at: 21273, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 22223, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 22235, consumer: a, event: join}
- {at: 22239, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 22249, consumer: b, event: join}
- {at: 22252, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 22253, consumer: a, event: joined, generation: 2, assignor: cooperative-sticky, role: leader, member: a-f688c239-5373-4901-9c8f-b2e33793d45b}
- {at: 22257, consumer: c, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: c-d431ccba-aa47-44d1-90f2-188fe11954f2}
- {at: 22259, consumer: b, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: b-6e2dddc8-b178-4138-a691-241b7f049a7b}
- {at: 22268, group: billing, event: state, state: Stable, generation: 2}
- {at: 22282, consumer: a, event: revoked, partitions: [orders-2]}
- {at: 22283, consumer: c, event: assigned, partitions: []}
- {at: 22294, consumer: b, event: assigned, partitions: []}
- {at: 22302, consumer: a, event: assigned, partitions: []}
- {at: 22314, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 22314, consumer: a, event: join}
- {at: 23272, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 23273, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 23291, consumer: b, event: join}
- {at: 23298, consumer: c, event: join}
- {at: 23300, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 23303, consumer: a, event: joined, generation: 3, assignor: cooperative-sticky, role: leader, member: a-f688c239-5373-4901-9c8f-b2e33793d45b}
- {at: 23305, consumer: b, event: joined, generation: 3, assignor: cooperative-sticky, role: follower, member: b-6e2dddc8-b178-4138-a691-241b7f049a7b}
- {at: 23310, consumer: c, event: joined, generation: 3, assignor: cooperative-sticky, role: follower, member: c-d431ccba-aa47-44d1-90f2-188fe11954f2}
- {at: 23316, group: billing, event: state, state: Stable, generation: 3}
- {at: 23321, consumer: a, event: assigned, partitions: []}
- {at: 23324, consumer: b, event: assigned, partitions: []}
- {at: 23326, consumer: c, event: assigned, partitions: [orders-2]}
commits:
- {at: 11242, until: 11242, consumer: a, count: 1, offsets: {orders-0: 43, orders-2: 42}}
- {at: 16268, until: 16268, consumer: a, count: 1, offsets: {orders-0: 59, orders-2: 59}}
- {at: 20257, until: 20257, consumer: b, count: 1, offsets: {orders-1: 72}}
- {at: 21249, until: 21249, consumer: a, count: 1, offsets: {orders-0: 76, orders-2: 75}}
- {at: 22231, until: 22231, consumer: a, count: 1, offsets: {orders-0: 79, orders-2: 79}}
- {at: 22245, until: 22245, consumer: b, count: 1, offsets: {orders-1: 79}}
- {at: 22299, until: 22299, consumer: a, count: 1, offsets: {orders-0: 79, orders-2: 79}}
- {at: 22314, until: 22314, consumer: a, count: 1, offsets: {orders-0: 79}}
- {at: 23283, until: 23283, consumer: b, count: 1, offsets: {orders-1: 82}}
- {at: 28335, until: 28335, consumer: a, count: 1, offsets: {orders-0: 82}}
- {at: 28353, until: 28353, consumer: b, count: 1, offsets: {orders-1: 82}}
- {at: 28371, until: 28371, consumer: c, count: 1, offsets: {orders-2: 81}}
processed:
- {at: 6437, until: 6437, consumer: b, partition: orders-1, first: 1, end: 2}
- {at: 6439, until: 6439, consumer: b, partition: orders-1, first: 0, end: 1}
- {at: 6460, until: 6460, consumer: b, partition: orders-1, first: 3, end: 4}
- {at: 6460, until: 6460, consumer: b, partition: orders-1, first: 2, end: 3}
- {at: 6461, until: 6503, consumer: a, partition: orders-0, first: 0, end: 6}
- {at: 6477, until: 6477, consumer: b, partition: orders-1, first: 4, end: 6}
- {at: 6497, until: 6497, consumer: b, partition: orders-1, first: 7, end: 8}
- {at: 6511, until: 6511, consumer: b, partition: orders-1, first: 6, end: 7}
- {at: 6519, until: 6522, consumer: b, partition: orders-1, first: 8, end: 10}
- {at: 6522, until: 6522, consumer: a, partition: orders-0, first: 7, end: 8}
- {at: 6522, until: 6522, consumer: a, partition: orders-0, first: 6, end: 7}
- {at: 6541, until: 6541, consumer: b, partition: orders-1, first: 11, end: 12}
- {at: 6541, until: 6541, consumer: b, partition: orders-1, first: 10, end: 11}
- {at: 6544, until: 6544, consumer: a, partition: orders-0, first: 9, end: 10}
- {at: 6544, until: 6544, consumer: a, partition: orders-0, first: 8, end: 9}
- {at: 6560, until: 6563, consumer: b, partition: orders-1, first: 12, end: 14}
- {at: 6562, until: 6562, consumer: a, partition: orders-0, first: 11, end: 12}
- {at: 6563, until: 6563, consumer: a, partition: orders-0, first: 10, end: 11}
- {at: 6581, until: 6581, consumer: b, partition: orders-1, first: 15, end: 16}
- {at: 6581, until: 6581, consumer: b, partition: orders-1, first: 14, end: 15}
- {at: 6581, until: 6582, consumer: a, partition: orders-0, first: 12, end: 14}
- {at: 6605, until: 6605, consumer: b, partition: orders-1, first: 16, end: 18}
- {at: 6607, until: 6607, consumer: a, partition: orders-0, first: 15, end: 16}
- {at: 6607, until: 6607, consumer: a, partition: orders-0, first: 14, end: 15}
- {at: 6619, until: 6619, consumer: b, partition: orders-1, first: 19, end: 20}
- {at: 6621, until: 6621, consumer: b, partition: orders-1, first: 18, end: 19}
- {at: 6622, until: 6622, consumer: a, partition: orders-0, first: 17, end: 18}
- {at: 6622, until: 6622, consumer: a, partition: orders-0, first: 16, end: 17}
- {at: 6638, until: 6658, consumer: b, partition: orders-1, first: 20, end: 24}
- {at: 6644, until: 6644, consumer: a, partition: orders-0, first: 19, end: 20}
- {at: 6645, until: 6645, consumer: a, partition: orders-0, first: 18, end: 19}
- {at: 6662, until: 6662, consumer: a, partition: orders-0, first: 20, end: 22}
- {at: 6677, until: 6677, consumer: b, partition: orders-1, first: 25, end: 26}
- {at: 6679, until: 6679, consumer: b, partition: orders-1, first: 24, end: 25}
- {at: 6681, until: 6681, consumer: a, partition: orders-0, first: 23, end: 24}
- {at: 6683, until: 6683, consumer: a, partition: orders-0, first: 22, end: 23}
- {at: 6698, until: 10737, consumer: b, partition: orders-1, first: 26, end: 41}
- {at: 6703, until: 6703, consumer: a, partition: orders-0, first: 25, end: 26}
- {at: 6704, until: 6704, consumer: a, partition: orders-0, first: 24, end: 25}
- {at: 6726, until: 6726, consumer: a, partition: orders-2, first: 1, end: 2}
- {at: 6726, until: 6726, consumer: a, partition: orders-2, first: 0, end: 1}
- {at: 6742, until: 6742, consumer: a, partition: orders-2, first: 3, end: 4}
- {at: 6742, until: 6742, consumer: a, partition: orders-2, first: 2, end: 3}
- {at: 6763, until: 6763, consumer: a, partition: orders-2, first: 5, end: 6}
- {at: 6764, until: 6764, consumer: a, partition: orders-2, first: 4, end: 5}
- {at: 6782, until: 6783, consumer: a, partition: orders-2, first: 6, end: 8}
- {at: 6803, until: 6803, consumer: a, partition: orders-2, first: 9, end: 10}
- {at: 6803, until: 6803, consumer: a, partition: orders-2, first: 8, end: 9}
- {at: 6822, until: 6851, consumer: a, partition: orders-2, first: 10, end: 14}
- {at: 6862, until: 6862, consumer: a, partition: orders-2, first: 15, end: 16}
- {at: 6864, until: 6864, consumer: a, partition: orders-2, first: 14, end: 15}
- {at: 6886, until: 6886, consumer: a, partition: orders-2, first: 16, end: 18}
- {at: 6902, until: 6902, consumer: a, partition: orders-2, first: 19, end: 20}
- {at: 6905, until: 6905, consumer: a, partition: orders-2, first: 18, end: 19}
- {at: 6925, until: 6925, consumer: a, partition: orders-2, first: 21, end: 22}
- {at: 6930, until: 6930, consumer: a, partition: orders-2, first: 20, end: 21}
- {at: 6944, until: 6944, consumer: a, partition: orders-2, first: 23, end: 24}
- {at: 6944, until: 6944, consumer: a, partition: orders-2, first: 22, end: 23}
- {at: 6963, until: 6963, consumer: a, partition: orders-2, first: 25, end: 26}
- {at: 6968, until: 6968, consumer: a, partition: orders-2, first: 24, end: 25}
- {at: 6981, until: 21972, consumer: a, partition: orders-2, first: 26, end: 78}
- {at: 6982, until: 22033, consumer: a, partition: orders-0, first: 26, end: 79}
- {at: 15391, until: 15391, consumer: b, partition: orders-1, first: 1, end: 2}
- {at: 15391, until: 15391, consumer: b, partition: orders-1, first: 0, end: 1}
- {at: 15412, until: 15412, consumer: b, partition: orders-1, first: 2, end: 4}
- {at: 15433, until: 15433, consumer: b, partition: orders-1, first: 5, end: 6}
- {at: 15433, until: 15433, consumer: b, partition: orders-1, first: 4, end: 5}
- {at: 15449, until: 15449, consumer: b, partition: orders-1, first: 7, end: 8}
- {at: 15449, until: 15449, consumer: b, partition: orders-1, first: 6, end: 7}
- {at: 15470, until: 15470, consumer: b, partition: orders-1, first: 8, end: 10}
- {at: 15491, until: 15491, consumer: b, partition: orders-1, first: 11, end: 12}
- {at: 15491, until: 15491, consumer: b, partition: orders-1, first: 10, end: 11}
- {at: 15509, until: 15536, consumer: b, partition: orders-1, first: 12, end: 16}
- {at: 15552, until: 15552, consumer: b, partition: orders-1, first: 17, end: 18}
- {at: 15552, until: 15552, consumer: b, partition: orders-1, first: 16, end: 17}
- {at: 15568, until: 15569, consumer: b, partition: orders-1, first: 18, end: 20}
- {at: 15591, until: 15591, consumer: b, partition: orders-1, first: 21, end: 22}
- {at: 15592, until: 15592, consumer: b, partition: orders-1, first: 20, end: 21}
- {at: 15611, until: 15611, consumer: b, partition: orders-1, first: 23, end: 24}
- {at: 15616, until: 15616, consumer: b, partition: orders-1, first: 22, end: 23}
- {at: 15631, until: 15631, consumer: b, partition: orders-1, first: 25, end: 26}
- {at: 15631, until: 15631, consumer: b, partition: orders-1, first: 24, end: 25}
- {at: 15653, until: 15653, consumer: b, partition: orders-1, first: 27, end: 28}
- {at: 15653, until: 15653, consumer: b, partition: orders-1, first: 26, end: 27}
- {at: 15669, until: 15669, consumer: b, partition: orders-1, first: 28, end: 30}
- {at: 15689, until: 15689, consumer: b, partition: orders-1, first: 31, end: 32}
- {at: 15692, until: 15692, consumer: b, partition: orders-1, first: 30, end: 31}
- {at: 15710, until: 15738, consumer: b, partition: orders-1, first: 32, end: 36}
- {at: 15749, until: 15749, consumer: b, partition: orders-1, first: 37, end: 38}
- {at: 15753, until: 15753, consumer: b, partition: orders-1, first: 36, end: 37}
- {at: 15770, until: 15770, consumer: b, partition: orders-1, first: 38, end: 40}
- {at: 15790, until: 15790, consumer: b, partition: orders-1, first: 41, end: 42}
- {at: 15790, until: 15790, consumer: b, partition: orders-1, first: 40, end: 41}
- {at: 15810, until: 15811, consumer: b, partition: orders-1, first: 42, end: 44}
- {at: 15834, until: 15834, consumer: b, partition: orders-1, first: 45, end: 46}
- {at: 15834, until: 15834, consumer: b, partition: orders-1, first: 44, end: 45}
- {at: 15848, until: 15849, consumer: b, partition: orders-1, first: 46, end: 48}
- {at: 15869, until: 15869, consumer: b, partition: orders-1, first: 49, end: 50}
- {at: 15870, until: 15870, consumer: b, partition: orders-1, first: 48, end: 49}
- {at: 15895, until: 15895, consumer: b, partition: orders-1, first: 51, end: 52}
- {at: 15895, until: 15895, consumer: b, partition: orders-1, first: 50, end: 51}
- {at: 15911, until: 15911, consumer: b, partition: orders-1, first: 53, end: 54}
- {at: 15912, until: 15912, consumer: b, partition: orders-1, first: 52, end: 53}
- {at: 15929, until: 15929, consumer: b, partition: orders-1, first: 55, end: 56}
- {at: 15929, until: 15929, consumer: b, partition: orders-1, first: 54, end: 55}
- {at: 15949, until: 15949, consumer: b, partition: orders-1, first: 57, end: 58}
- {at: 15949, until: 15949, consumer: b, partition: orders-1, first: 56, end: 57}
- {at: 16155, until: 22137, consumer: b, partition: orders-1, first: 58, end: 79}
- {at: 22241, until: 22241, consumer: a, partition: orders-2, first: 78, end: 79}
- {at: 22336, until: 22937, consumer: a, partition: orders-0, first: 79, end: 82}
- {at: 22437, until: 23043, consumer: b, partition: orders-1, first: 79, end: 82}
- {at: 23429, until: 23429, consumer: c, partition: orders-2, first: 79, end: 81}
log_start: {}
log_end: {orders-0: 82, orders-1: 82, orders-2: 81}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 82, orders-1: 82, orders-2: 81}, records: {processed: 245, duplicates: 41, duplicate_effects: 41, lost: 0, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          2          81              81              0               c-d431ccba-aa47-44d1-90f2-188fe11954f2 /127.0.0.1      c'
  - 'billing         orders          0          82              82              0               a-f688c239-5373-4901-9c8f-b2e33793d45b /127.0.0.1      a'
  - 'billing         orders          1          82              82              0               b-6e2dddc8-b178-4138-a691-241b7f049a7b /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          2          0               81              81              0               c-d431ccba-aa47-44d1-90f2-188fe11954f2 /127.0.0.1      c'
  - 'billing         orders          0          0               82              82              0               a-f688c239-5373-4901-9c8f-b2e33793d45b /127.0.0.1      a'
  - 'billing         orders          1          0               82              82              0               b-6e2dddc8-b178-4138-a691-241b7f049a7b /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         c-d431ccba-aa47-44d1-90f2-188fe11954f2 c                 /127.0.0.1      c               1               '
  - 'billing         a-f688c239-5373-4901-9c8f-b2e33793d45b a                 /127.0.0.1      a               1               '
  - 'billing         b-6e2dddc8-b178-4138-a691-241b7f049a7b b                 /127.0.0.1      b               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         c-d431ccba-aa47-44d1-90f2-188fe11954f2 c                 /127.0.0.1      c               1               -               orders:2             -               -                   '
  - 'billing         a-f688c239-5373-4901-9c8f-b2e33793d45b a                 /127.0.0.1      a               1               -               orders:0             -               -                   '
  - 'billing         b-6e2dddc8-b178-4138-a691-241b7f049a7b b                 /127.0.0.1      b               1               -               orders:1             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:28422  (1)      cooperative-sticky   Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:28422  (1)      cooperative-sticky   Stable               -               -                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 43463
