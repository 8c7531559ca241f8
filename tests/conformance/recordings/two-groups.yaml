# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 9c1a79870a4f3dbd9bfddf5875c339ed4b6cf7b486d5d3ebef5e355c2d345b55
events:
- {at: 0, consumer: a, event: started}
- {at: 21, consumer: x, event: started}
- {at: 200, consumer: a, event: join}
- {at: 244, consumer: a, event: member-id-required, member: a-30871bf9-62fa-422f-a66d-4dc163d4cbbb}
- {at: 286, consumer: a, event: join}
- {at: 301, consumer: x, event: join}
- {at: 302, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 383, consumer: x, event: member-id-required, member: x-bd49fd86-21d8-4121-a5bb-8e4e20981e6b}
- {at: 384, consumer: x, event: join}
- {at: 396, group: analytics, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1149, consumer: b, event: join}
- {at: 1167, consumer: b, event: member-id-required, member: b-f23393ba-f32d-4971-8a5c-f2cf9d47749e}
- {at: 1173, consumer: b, event: join}
- {at: 3392, group: analytics, event: state, state: CompletingRebalance, generation: 1}
- {at: 3398, consumer: x, event: joined, generation: 1, assignor: roundrobin, role: leader, member: x-bd49fd86-21d8-4121-a5bb-8e4e20981e6b}
- {at: 3405, group: analytics, event: state, state: Stable, generation: 1}
- {at: 3422, consumer: x, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 3468, consumer: x, event: reset, partition: orders-0, offset: 0}
- {at: 3474, consumer: x, event: reset, partition: orders-3, offset: 0}
- {at: 3507, consumer: x, event: reset, partition: orders-1, offset: 0}
- {at: 3507, consumer: x, event: reset, partition: orders-4, offset: 0}
- {at: 3605, consumer: x, event: reset, partition: orders-2, offset: 0}
- {at: 3606, consumer: x, event: reset, partition: orders-5, offset: 0}
- {at: 6310, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6324, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-f23393ba-f32d-4971-8a5c-f2cf9d47749e}
- {at: 6326, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-30871bf9-62fa-422f-a66d-4dc163d4cbbb}
- {at: 6354, group: billing, event: state, state: Stable, generation: 1}
- {at: 6378, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6384, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6501, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6523, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6584, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6585, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6588, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 6604, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 9576, consumer: b, event: killed}
- {at: 11550, consumer: y, event: started}
- {at: 11615, consumer: y, event: join}
- {at: 11646, consumer: y, event: member-id-required, member: y-3eace9a7-1e0d-462d-8975-a873f6ab0b82}
- {at: 11654, consumer: y, event: join}
- {at: 11664, group: analytics, event: state, state: PreparingRebalance, generation: 1}
- {at: 12499, consumer: x, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 12532, consumer: y, event: joined, generation: 2, assignor: roundrobin, role: follower, member: y-3eace9a7-1e0d-462d-8975-a873f6ab0b82}
- {at: 12532, group: analytics, event: state, state: CompletingRebalance, generation: 2}
- {at: 12532, group: analytics, event: state, state: Stable, generation: 2}
- {at: 12536, consumer: x, event: revoked, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 12536, consumer: x, event: join}
- {at: 12536, consumer: x, event: joined, generation: 2, assignor: roundrobin, role: leader, member: x-bd49fd86-21d8-4121-a5bb-8e4e20981e6b}
- {at: 12536, consumer: x, event: assigned, partitions: [orders-0, orders-2, orders-4]}
- {at: 12540, consumer: y, event: assigned, partitions: [orders-1, orders-3, orders-5]}
- {at: 15865, group: billing, event: expired, member: b-f23393ba-f32d-4971-8a5c-f2cf9d47749e}
- {at: 15865, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 16458, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 16472, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 16472, consumer: a, event: join}
- {at: 16473, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 16477, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-30871bf9-62fa-422f-a66d-4dc163d4cbbb}
- {at: 16486, group: billing, event: state, state: Stable, generation: 2}
- {at: 16487, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 16634, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 16663, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 16928, consumer: a, event: reset, partition: orders-5, offset: 0}
commits:
- {at: 3652, until: 4633, consumer: x, count: 16, offsets: {orders-0: 16, orders-1: 15, orders-2: 15, orders-3: 15, orders-4: 15, orders-5: 15}}
- {at: 4656, until: 5645, consumer: x, count: 19, offsets: {orders-0: 19, orders-1: 19, orders-2: 19, orders-3: 19, orders-4: 18, orders-5: 18}}
- {at: 5749, until: 6724, consumer: x, count: 18, offsets: {orders-0: 22, orders-1: 22, orders-2: 22, orders-3: 22, orders-4: 22, orders-5: 22}}
- {at: 6807, until: 7789, consumer: x, count: 19, offsets: {orders-0: 26, orders-1: 26, orders-2: 26, orders-3: 26, orders-4: 25, orders-5: 25}}
- {at: 7857, until: 8857, consumer: x, count: 20, offsets: {orders-0: 30, orders-1: 30, orders-2: 29, orders-3: 29, orders-4: 29, orders-5: 29}}
- {at: 8940, until: 9845, consumer: x, count: 19, offsets: {orders-0: 33, orders-1: 33, orders-2: 33, orders-3: 33, orders-4: 32, orders-5: 32}}
- {at: 9942, until: 10933, consumer: x, count: 22, offsets: {orders-0: 37, orders-1: 37, orders-2: 36, orders-3: 36, orders-4: 36, orders-5: 36}}
- {at: 11045, until: 11944, consumer: x, count: 20, offsets: {orders-0: 40, orders-1: 40, orders-2: 40, orders-3: 40, orders-4: 39, orders-5: 39}}
- {at: 11400, until: 11400, consumer: a, count: 1, offsets: {orders-0: 38, orders-1: 38, orders-2: 38}}
- {at: 12051, until: 12441, consumer: x, count: 9, offsets: {orders-0: 42, orders-1: 42, orders-2: 41, orders-3: 41, orders-4: 41, orders-5: 41}}
- {at: 12634, until: 13632, consumer: x, count: 12, offsets: {orders-0: 46, orders-2: 45, orders-4: 45}}
- {at: 12700, until: 13644, consumer: y, count: 12, offsets: {orders-1: 46, orders-3: 45, orders-5: 45}}
- {at: 13740, until: 14727, consumer: y, count: 11, offsets: {orders-1: 49, orders-3: 49, orders-5: 49}}
- {at: 13744, until: 14731, consumer: x, count: 11, offsets: {orders-0: 49, orders-2: 49, orders-4: 49}}
- {at: 14831, until: 15746, consumer: x, count: 10, offsets: {orders-0: 53, orders-2: 52, orders-4: 52}}
- {at: 14846, until: 15836, consumer: y, count: 11, offsets: {orders-1: 53, orders-3: 53, orders-5: 52}}
- {at: 15839, until: 16834, consumer: x, count: 11, offsets: {orders-0: 56, orders-2: 56, orders-4: 56}}
- {at: 15928, until: 16849, consumer: y, count: 10, offsets: {orders-1: 56, orders-3: 56, orders-5: 56}}
- {at: 16389, until: 16389, consumer: a, count: 1, offsets: {orders-0: 55, orders-1: 55, orders-2: 54}}
- {at: 16469, until: 16469, consumer: a, count: 1, offsets: {orders-0: 55, orders-1: 55, orders-2: 55}}
- {at: 16936, until: 17922, consumer: y, count: 11, offsets: {orders-1: 60, orders-3: 60, orders-5: 59}}
- {at: 16941, until: 17924, consumer: x, count: 11, offsets: {orders-0: 60, orders-2: 60, orders-4: 59}}
- {at: 18028, until: 18028, consumer: x, count: 1, offsets: {orders-0: 60, orders-2: 60, orders-4: 60}}
- {at: 18041, until: 18041, consumer: y, count: 1, offsets: {orders-1: 60, orders-3: 60, orders-5: 60}}
- {at: 21502, until: 21502, consumer: a, count: 1, offsets: {orders-0: 60, orders-1: 60, orders-2: 60, orders-3: 60, orders-4: 60, orders-5: 60}}
processed:
- {at: 3525, until: 3581, consumer: x, partition: orders-0, first: 0, end: 12}
- {at: 3585, until: 3600, consumer: x, partition: orders-3, first: 0, end: 4}
- {at: 3608, until: 12242, consumer: x, partition: orders-3, first: 4, end: 41}
- {at: 3785, until: 12427, consumer: x, partition: orders-0, first: 12, end: 42}
- {at: 3848, until: 12438, consumer: x, partition: orders-1, first: 0, end: 42}
- {at: 3914, until: 12259, consumer: x, partition: orders-2, first: 0, end: 41}
- {at: 3971, until: 12327, consumer: x, partition: orders-4, first: 0, end: 41}
- {at: 4032, until: 12340, consumer: x, partition: orders-5, first: 0, end: 41}
- {at: 6604, until: 9548, consumer: b, partition: orders-3, first: 0, end: 32}
- {at: 6634, until: 16333, consumer: a, partition: orders-0, first: 0, end: 55}
- {at: 6889, until: 9347, consumer: b, partition: orders-5, first: 0, end: 31}
- {at: 6968, until: 16345, consumer: a, partition: orders-1, first: 0, end: 55}
- {at: 7159, until: 9331, consumer: b, partition: orders-4, first: 0, end: 31}
- {at: 7204, until: 16445, consumer: a, partition: orders-2, first: 0, end: 55}
- {at: 12611, until: 17921, consumer: x, partition: orders-2, first: 41, end: 60}
- {at: 12688, until: 18035, consumer: y, partition: orders-5, first: 41, end: 60}
- {at: 12688, until: 18025, consumer: x, partition: orders-4, first: 41, end: 60}
- {at: 12732, until: 17919, consumer: y, partition: orders-3, first: 41, end: 60}
- {at: 12748, until: 17822, consumer: x, partition: orders-0, first: 42, end: 60}
- {at: 12763, until: 17823, consumer: y, partition: orders-1, first: 42, end: 60}
- {at: 16690, until: 16915, consumer: a, partition: orders-4, first: 0, end: 23}
- {at: 16928, until: 18656, consumer: a, partition: orders-4, first: 23, end: 60}
- {at: 17249, until: 18542, consumer: a, partition: orders-1, first: 55, end: 60}
- {at: 17260, until: 18635, consumer: a, partition: orders-2, first: 55, end: 60}
- {at: 17271, until: 18645, consumer: a, partition: orders-3, first: 0, end: 60}
- {at: 17834, until: 18521, consumer: a, partition: orders-0, first: 55, end: 60}
- {at: 17934, until: 18666, consumer: a, partition: orders-5, first: 0, end: 60}
log_end: {orders-0: 60, orders-1: 60, orders-2: 60, orders-3: 60, orders-4: 60, orders-5: 60}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 60, orders-1: 60, orders-2: 60, orders-3: 60, orders-4: 60, orders-5: 60}, records: {processed: 360, duplicates: 94, duplicate_effects: 94, lost: 0, skipped: 0, pending: 0}, pace: 15}
- {group: analytics, coordinator: 2, committed: {orders-0: 60, orders-1: 60, orders-2: 60, orders-3: 60, orders-4: 60, orders-5: 60}, records: {processed: 360, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          60              60              0               a-30871bf9-62fa-422f-a66d-4dc163d4cbbb /127.0.0.1      a'
  - 'billing         orders          1          60              60              0               a-30871bf9-62fa-422f-a66d-4dc163d4cbbb /127.0.0.1      a'
  - 'billing         orders          2          60              60              0               a-30871bf9-62fa-422f-a66d-4dc163d4cbbb /127.0.0.1      a'
  - 'billing         orders          3          60              60              0               a-30871bf9-62fa-422f-a66d-4dc163d4cbbb /127.0.0.1      a'
  - 'billing         orders          4          60              60              0               a-30871bf9-62fa-422f-a66d-4dc163d4cbbb /127.0.0.1      a'
  - 'billing         orders          5          60              60              0               a-30871bf9-62fa-422f-a66d-4dc163d4cbbb /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               60              60              0               a-30871bf9-62fa-422f-a66d-4dc163d4cbbb /127.0.0.1      a'
  - 'billing         orders          1          0               60              60              0               a-30871bf9-62fa-422f-a66d-4dc163d4cbbb /127.0.0.1      a'
  - 'billing         orders          2          0               60              60              0               a-30871bf9-62fa-422f-a66d-4dc163d4cbbb /127.0.0.1      a'
  - 'billing         orders          3          0               60              60              0               a-30871bf9-62fa-422f-a66d-4dc163d4cbbb /127.0.0.1      a'
  - 'billing         orders          4          0               60              60              0               a-30871bf9-62fa-422f-a66d-4dc163d4cbbb /127.0.0.1      a'
  - 'billing         orders          5          0               60              60              0               a-30871bf9-62fa-422f-a66d-4dc163d4cbbb /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-30871bf9-62fa-422f-a66d-4dc163d4cbbb /127.0.0.1      a               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-30871bf9-62fa-422f-a66d-4dc163d4cbbb /127.0.0.1      a               6               -               orders:0,1,2,3,4,5   -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:25771  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:25771  (1)      range                Stable               -               -                         1'
  stderr: []
- group: analytics
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'analytics       orders          0          60              60              0               x-bd49fd86-21d8-4121-a5bb-8e4e20981e6b /127.0.0.1      x'
  - 'analytics       orders          2          60              60              0               x-bd49fd86-21d8-4121-a5bb-8e4e20981e6b /127.0.0.1      x'
  - 'analytics       orders          4          60              60              0               x-bd49fd86-21d8-4121-a5bb-8e4e20981e6b /127.0.0.1      x'
  - 'analytics       orders          1          60              60              0               y-3eace9a7-1e0d-462d-8975-a873f6ab0b82 /127.0.0.1      y'
  - 'analytics       orders          3          60              60              0               y-3eace9a7-1e0d-462d-8975-a873f6ab0b82 /127.0.0.1      y'
  - 'analytics       orders          5          60              60              0               y-3eace9a7-1e0d-462d-8975-a873f6ab0b82 /127.0.0.1      y'
  stderr: []
- group: analytics
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'analytics       orders          0          0               60              60              0               x-bd49fd86-21d8-4121-a5bb-8e4e20981e6b /127.0.0.1      x'
  - 'analytics       orders          2          0               60              60              0               x-bd49fd86-21d8-4121-a5bb-8e4e20981e6b /127.0.0.1      x'
  - 'analytics       orders          4          0               60              60              0               x-bd49fd86-21d8-4121-a5bb-8e4e20981e6b /127.0.0.1      x'
  - 'analytics       orders          1          0               60              60              0               y-3eace9a7-1e0d-462d-8975-a873f6ab0b82 /127.0.0.1      y'
  - 'analytics       orders          3          0               60              60              0               y-3eace9a7-1e0d-462d-8975-a873f6ab0b82 /127.0.0.1      y'
  - 'analytics       orders          5          0               60              60              0               y-3eace9a7-1e0d-462d-8975-a873f6ab0b82 /127.0.0.1      y'
  stderr: []
- group: analytics
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'analytics       x-bd49fd86-21d8-4121-a5bb-8e4e20981e6b /127.0.0.1      x               3               '
  - 'analytics       y-3eace9a7-1e0d-462d-8975-a873f6ab0b82 /127.0.0.1      y               3               '
  stderr: []
- group: analytics
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'analytics       x-bd49fd86-21d8-4121-a5bb-8e4e20981e6b /127.0.0.1      x               3               -               orders:0,2,4         -               -                   '
  - 'analytics       y-3eace9a7-1e0d-462d-8975-a873f6ab0b82 /127.0.0.1      y               3               -               orders:1,3,5         -               -                   '
  stderr: []
- group: analytics
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'analytics       127.0.0.1:21204  (2)      roundrobin           Stable               2'
  stderr: []
- group: analytics
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'analytics       127.0.0.1:21204  (2)      roundrobin           Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 67880
