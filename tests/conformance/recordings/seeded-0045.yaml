# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 3798657c0ae379ed3b1b4309f7a14d4d297902904feb6fbd82463f7c03237259
topic_ids: {orders: Qtb8NI8LSuCuriOIauSSKg}
events:
- {at: 1, consumer: a, event: started}
- {at: 72, consumer: a, event: join}
- {at: 88, consumer: a, event: member-id-required, member: a-f99d4ab8-eadb-4af4-9352-f5cc6c018371}
- {at: 89, consumer: a, event: join}
- {at: 91, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1201, consumer: b, event: started}
- {at: 1248, consumer: b, event: join}
- {at: 1259, consumer: b, event: member-id-required, member: b-a75331cd-04e3-449b-b01a-337d9abc68b3}
- {at: 1259, consumer: b, event: join}
- {at: 5103, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 5106, consumer: a, event: joined, generation: 1, assignor: roundrobin, role: leader, member: a-f99d4ab8-eadb-4af4-9352-f5cc6c018371}
- {at: 5111, consumer: b, event: joined, generation: 1, assignor: roundrobin, role: follower, member: b-a75331cd-04e3-449b-b01a-337d9abc68b3}
- {at: 5206, group: billing, event: state, state: Stable, generation: 1}
- {at: 5225, consumer: a, event: assigned, partitions: [orders-0, orders-2, orders-4, orders-6]}
- {at: 5235, consumer: b, event: assigned, partitions: [orders-1, orders-3, orders-5]}
- {at: 5292, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 5295, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 5295, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 5313, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 5313, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 5313, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 5324, consumer: a, event: reset, partition: orders-6, offset: 0}
- {at: 10301, consumer: c, event: started}
- {at: 10409, consumer: c, event: join}
- {at: 10459, consumer: c, event: member-id-required, member: c-bbfb9d9a-1c61-497e-91f4-5054e886da86}
- {at: 10459, consumer: c, event: join}
- {at: 10465, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 11203, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 11225, consumer: a, event: revoked, partitions: [orders-0, orders-2, orders-4, orders-6]}
- {at: 11225, consumer: a, event: join}
- {at: 11259, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 11261, consumer: b, event: revoked, partitions: [orders-1, orders-3, orders-5]}
- {at: 11261, consumer: b, event: join}
- {at: 11266, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 11267, consumer: c, event: joined, generation: 2, assignor: roundrobin, role: follower, member: c-bbfb9d9a-1c61-497e-91f4-5054e886da86}
- {at: 11271, consumer: a, event: joined, generation: 2, assignor: roundrobin, role: leader, member: a-f99d4ab8-eadb-4af4-9352-f5cc6c018371}
- {at: 11271, consumer: b, event: joined, generation: 2, assignor: roundrobin, role: follower, member: b-a75331cd-04e3-449b-b01a-337d9abc68b3}
- {at: 11275, group: billing, event: state, state: Stable, generation: 2}
- {at: 11280, consumer: b, event: assigned, partitions: [orders-1, orders-4]}
- {at: 11281, consumer: a, event: assigned, partitions: [orders-0, orders-3, orders-6]}
- {at: 11288, consumer: c, event: assigned, partitions: [orders-2, orders-5]}
- {at: 12750, consumer: d, event: started}
- {at: 12824, consumer: d, event: join}
- {at: 12831, consumer: d, event: member-id-required, member: d-1fe9713a-bb0b-4408-929a-995423fb8cf0}
- {at: 12831, consumer: d, event: join}
- {at: 12831, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 13275, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 13276, consumer: b, event: revoked, partitions: [orders-1, orders-4]}
- {at: 13276, consumer: b, event: join}
- {at: 13280, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 13281, consumer: a, event: revoked, partitions: [orders-0, orders-3, orders-6]}
- {at: 13281, consumer: a, event: join}
- {at: 13284, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 13287, consumer: c, event: revoked, partitions: [orders-2, orders-5]}
- {at: 13288, consumer: c, event: join}
- {at: 13290, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 13294, consumer: d, event: joined, generation: 3, assignor: roundrobin, role: follower, member: d-1fe9713a-bb0b-4408-929a-995423fb8cf0}
- {at: 13296, consumer: a, event: joined, generation: 3, assignor: roundrobin, role: leader, member: a-f99d4ab8-eadb-4af4-9352-f5cc6c018371}
- {at: 13296, consumer: b, event: joined, generation: 3, assignor: roundrobin, role: follower, member: b-a75331cd-04e3-449b-b01a-337d9abc68b3}
- {at: 13301, group: billing, event: state, state: Stable, generation: 3}
- {at: 13301, consumer: c, event: joined, generation: 3, assignor: roundrobin, role: follower, member: c-bbfb9d9a-1c61-497e-91f4-5054e886da86}
- {at: 13305, consumer: a, event: assigned, partitions: [orders-0, orders-4]}
- {at: 13308, consumer: d, event: assigned, partitions: [orders-3]}
- {at: 13308, consumer: b, event: assigned, partitions: [orders-1, orders-5]}
- {at: 13315, consumer: c, event: assigned, partitions: [orders-2, orders-6]}
- {at: 18134, consumer: a, event: revoked, partitions: [orders-0, orders-4]}
- {at: 18135, consumer: a, event: join}
- {at: 18136, group: billing, event: state, state: PreparingRebalance, generation: 3}
- {at: 19300, consumer: d, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 19302, consumer: d, event: revoked, partitions: [orders-3]}
- {at: 19304, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 19305, consumer: b, event: revoked, partitions: [orders-1, orders-5]}
- {at: 19305, consumer: b, event: join}
- {at: 19307, consumer: d, event: join}
- {at: 19316, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 19319, consumer: c, event: revoked, partitions: [orders-2, orders-6]}
- {at: 19320, consumer: c, event: join}
- {at: 19326, group: billing, event: state, state: CompletingRebalance, generation: 4}
- {at: 19328, consumer: d, event: joined, generation: 4, assignor: roundrobin, role: follower, member: d-1fe9713a-bb0b-4408-929a-995423fb8cf0}
- {at: 19330, consumer: a, event: joined, generation: 4, assignor: roundrobin, role: leader, member: a-f99d4ab8-eadb-4af4-9352-f5cc6c018371}
- {at: 19333, consumer: b, event: joined, generation: 4, assignor: roundrobin, role: follower, member: b-a75331cd-04e3-449b-b01a-337d9abc68b3}
- {at: 19336, consumer: c, event: joined, generation: 4, assignor: roundrobin, role: follower, member: c-bbfb9d9a-1c61-497e-91f4-5054e886da86}
- {at: 19338, group: billing, event: state, state: Stable, generation: 4}
- {at: 19342, consumer: a, event: assigned, partitions: [orders-0, orders-4, orders-8]}
- {at: 19343, consumer: c, event: assigned, partitions: [orders-2, orders-6]}
- {at: 19345, consumer: d, event: assigned, partitions: [orders-3, orders-7]}
- {at: 19348, consumer: b, event: assigned, partitions: [orders-1, orders-5]}
- {at: 19375, consumer: a, event: reset, partition: orders-8, offset: 0}
- {at: 20077, consumer: d, event: reset, partition: orders-7, offset: 0}
commits:
- {at: 5425, until: 6400, consumer: b, count: 23, offsets: {orders-1: 23}}
- {at: 5452, until: 6417, consumer: a, count: 22, offsets: {orders-0: 22}}
- {at: 6439, until: 7396, consumer: b, count: 20, offsets: {orders-3: 15}}
- {at: 6453, until: 7414, consumer: a, count: 21, offsets: {orders-2: 15}}
- {at: 7444, until: 8441, consumer: b, count: 21, offsets: {orders-5: 9}}
- {at: 7456, until: 8440, consumer: a, count: 19, offsets: {orders-4: 6}}
- {at: 8491, until: 9486, consumer: a, count: 25, offsets: {orders-6: 4}}
- {at: 8498, until: 9483, consumer: b, count: 25, offsets: {orders-3: 31}}
- {at: 9512, until: 10467, consumer: b, count: 16, offsets: {orders-5: 35}}
- {at: 9514, until: 10492, consumer: a, count: 33, offsets: {orders-2: 31}}
- {at: 10517, until: 11072, consumer: a, count: 23, offsets: {orders-4: 36}}
- {at: 10739, until: 11159, consumer: b, count: 3, offsets: {orders-5: 36}}
- {at: 11335, until: 12061, consumer: a, count: 5, offsets: {orders-0: 38}}
- {at: 11439, until: 12145, consumer: b, count: 3, offsets: {orders-1: 38}}
- {at: 11544, until: 12241, consumer: c, count: 3, offsets: {orders-2: 38}}
- {at: 12346, until: 13037, consumer: a, count: 4, offsets: {orders-3: 39}}
- {at: 12448, until: 13138, consumer: b, count: 3, offsets: {orders-4: 39}}
- {at: 12559, until: 13246, consumer: c, count: 3, offsets: {orders-5: 39}}
- {at: 13452, until: 14148, consumer: a, count: 3, offsets: {orders-0: 41}}
- {at: 13553, until: 14237, consumer: b, count: 3, offsets: {orders-1: 41}}
- {at: 13644, until: 14341, consumer: c, count: 4, offsets: {orders-2: 41}}
- {at: 13747, until: 14437, consumer: d, count: 2, offsets: {orders-3: 41}}
- {at: 14534, until: 15265, consumer: a, count: 3, offsets: {orders-4: 42}}
- {at: 14636, until: 15363, consumer: b, count: 3, offsets: {orders-5: 42}}
- {at: 14758, until: 15466, consumer: c, count: 3, offsets: {orders-6: 42}}
- {at: 15157, until: 15859, consumer: d, count: 2, offsets: {orders-3: 43}}
- {at: 15573, until: 16245, consumer: a, count: 3, offsets: {orders-0: 44}}
- {at: 15664, until: 16353, consumer: b, count: 3, offsets: {orders-1: 44}}
- {at: 15770, until: 16453, consumer: c, count: 3, offsets: {orders-2: 44}}
- {at: 16550, until: 16550, consumer: d, count: 1, offsets: {orders-3: 44}}
- {at: 16646, until: 16646, consumer: a, count: 1, offsets: {orders-4: 44}}
- {at: 16761, until: 16761, consumer: b, count: 1, offsets: {orders-5: 44}}
processed:
- {at: 5409, until: 10735, consumer: b, partition: orders-1, first: 0, end: 36}
- {at: 5424, until: 10965, consumer: a, partition: orders-0, first: 0, end: 36}
- {at: 6668, until: 10945, consumer: b, partition: orders-3, first: 0, end: 36}
- {at: 6725, until: 10991, consumer: a, partition: orders-2, first: 0, end: 36}
- {at: 8004, until: 11155, consumer: b, partition: orders-5, first: 0, end: 36}
- {at: 8169, until: 11067, consumer: a, partition: orders-4, first: 0, end: 36}
- {at: 9398, until: 11043, consumer: a, partition: orders-6, first: 0, end: 35}
- {at: 11325, until: 12640, consumer: a, partition: orders-6, first: 35, end: 38}
- {at: 11357, until: 12732, consumer: a, partition: orders-0, first: 36, end: 39}
- {at: 11435, until: 12844, consumer: b, partition: orders-1, first: 36, end: 39}
- {at: 11540, until: 12945, consumer: c, partition: orders-2, first: 36, end: 39}
- {at: 11633, until: 13036, consumer: a, partition: orders-3, first: 36, end: 39}
- {at: 11731, until: 13135, consumer: b, partition: orders-4, first: 36, end: 39}
- {at: 11837, until: 13239, consumer: c, partition: orders-5, first: 36, end: 39}
- {at: 13442, until: 16242, consumer: a, partition: orders-0, first: 39, end: 44}
- {at: 13540, until: 16346, consumer: b, partition: orders-1, first: 39, end: 44}
- {at: 13637, until: 16449, consumer: c, partition: orders-2, first: 39, end: 44}
- {at: 13672, until: 16146, consumer: c, partition: orders-6, first: 38, end: 43}
- {at: 13741, until: 16550, consumer: d, partition: orders-3, first: 39, end: 44}
- {at: 13834, until: 16644, consumer: a, partition: orders-4, first: 39, end: 44}
- {at: 13938, until: 16746, consumer: b, partition: orders-5, first: 39, end: 44}
log_start: {}
log_end: {orders-0: 44, orders-1: 44, orders-2: 44, orders-3: 44, orders-4: 44, orders-5: 44, orders-6: 43, orders-7: 0, orders-8: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 44, orders-1: 44, orders-2: 44, orders-3: 44, orders-4: 44, orders-5: 44, orders-6: 43}, records: {processed: 307, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 12}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          44              44              0               a-f99d4ab8-eadb-4af4-9352-f5cc6c018371 /127.0.0.1      a'
  - 'billing         orders          4          44              44              0               a-f99d4ab8-eadb-4af4-9352-f5cc6c018371 /127.0.0.1      a'
  - 'billing         orders          8          -               0               -               a-f99d4ab8-eadb-4af4-9352-f5cc6c018371 /127.0.0.1      a'
  - 'billing         orders          3          44              44              0               d-1fe9713a-bb0b-4408-929a-995423fb8cf0 /127.0.0.1      d'
  - 'billing         orders          7          -               0               -               d-1fe9713a-bb0b-4408-929a-995423fb8cf0 /127.0.0.1      d'
  - 'billing         orders          2          44              44              0               c-bbfb9d9a-1c61-497e-91f4-5054e886da86 /127.0.0.1      c'
  - 'billing         orders          6          43              43              0               c-bbfb9d9a-1c61-497e-91f4-5054e886da86 /127.0.0.1      c'
  - 'billing         orders          1          44              44              0               b-a75331cd-04e3-449b-b01a-337d9abc68b3 /127.0.0.1      b'
  - 'billing         orders          5          44              44              0               b-a75331cd-04e3-449b-b01a-337d9abc68b3 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          -               44              44              0               a-f99d4ab8-eadb-4af4-9352-f5cc6c018371 /127.0.0.1      a'
  - 'billing         orders          4          -               44              44              0               a-f99d4ab8-eadb-4af4-9352-f5cc6c018371 /127.0.0.1      a'
  - 'billing         orders          8          -               -               0               -               a-f99d4ab8-eadb-4af4-9352-f5cc6c018371 /127.0.0.1      a'
  - 'billing         orders          3          -               44              44              0               d-1fe9713a-bb0b-4408-929a-995423fb8cf0 /127.0.0.1      d'
  - 'billing         orders          7          -               -               0               -               d-1fe9713a-bb0b-4408-929a-995423fb8cf0 /127.0.0.1      d'
  - 'billing         orders          2          -               44              44              0               c-bbfb9d9a-1c61-497e-91f4-5054e886da86 /127.0.0.1      c'
  - 'billing         orders          6          -               43              43              0               c-bbfb9d9a-1c61-497e-91f4-5054e886da86 /127.0.0.1      c'
  - 'billing         orders          1          -               44              44              0               b-a75331cd-04e3-449b-b01a-337d9abc68b3 /127.0.0.1      b'
  - 'billing         orders          5          -               44              44              0               b-a75331cd-04e3-449b-b01a-337d9abc68b3 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         d-1fe9713a-bb0b-4408-929a-995423fb8cf0 /127.0.0.1      d               2               '
  - 'billing         c-bbfb9d9a-1c61-497e-91f4-5054e886da86 /127.0.0.1      c               2               '
  - 'billing         a-f99d4ab8-eadb-4af4-9352-f5cc6c018371 /127.0.0.1      a               3               '
  - 'billing         b-a75331cd-04e3-449b-b01a-337d9abc68b3 /127.0.0.1      b               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         d-1fe9713a-bb0b-4408-929a-995423fb8cf0 /127.0.0.1      d               2               -               orders:3,7           -               -                   '
  - 'billing         c-bbfb9d9a-1c61-497e-91f4-5054e886da86 /127.0.0.1      c               2               -               orders:2,6           -               -                   '
  - 'billing         a-f99d4ab8-eadb-4af4-9352-f5cc6c018371 /127.0.0.1      a               3               -               orders:0,4,8         -               -                   '
  - 'billing         b-a75331cd-04e3-449b-b01a-337d9abc68b3 /127.0.0.1      b               2               -               orders:1,5           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:26442  (1)      roundrobin           Stable               4'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:26442  (1)      roundrobin           Stable               -               -                         4'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 34891
