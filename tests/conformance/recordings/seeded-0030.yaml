# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: e24e0af85ec2a07898b3448991b9109eecd00c374588f16072175ca5695a784d
topic_ids: {orders: UMBIXvdxR7u_altxOqAa1g}
events:
- {at: 0, consumer: a, event: started}
- {at: 136, consumer: a, event: join}
- {at: 158, consumer: a, event: member-id-required, member: a-40c357ff-8a91-48ee-b801-81d94b6b17ef}
- {at: 158, consumer: a, event: join}
- {at: 161, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1500, consumer: b, event: started}
- {at: 1592, consumer: b, event: join}
- {at: 1602, consumer: b, event: member-id-required, member: b-e195a048-5eb2-46ef-bc63-1a87e09e4e76}
- {at: 1602, consumer: b, event: join}
- {at: 5165, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 5168, consumer: b, event: joined, generation: 1, assignor: roundrobin, role: follower, member: b-e195a048-5eb2-46ef-bc63-1a87e09e4e76}
- {at: 5176, consumer: a, event: joined, generation: 1, assignor: roundrobin, role: leader, member: a-40c357ff-8a91-48ee-b801-81d94b6b17ef}
- {at: 5206, group: billing, event: state, state: Stable, generation: 1}
- {at: 5233, consumer: b, event: assigned, partitions: [orders-1, orders-3]}
- {at: 5242, consumer: a, event: assigned, partitions: [orders-0, orders-2, orders-4]}
- {at: 5269, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 5270, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 5270, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 5302, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 5306, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 10479, consumer: a, event: revoked, partitions: [orders-0, orders-2, orders-4]}
- {at: 10480, consumer: a, event: leave}
- {at: 10485, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 10578, consumer: a, event: stopped}
- {at: 11181, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 11251, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 11252, group: billing, event: state, state: Stable, generation: 2}
- {at: 11261, consumer: b, event: revoked, partitions: [orders-1, orders-3]}
- {at: 11261, consumer: b, event: join}
- {at: 11261, consumer: b, event: joined, generation: 2, assignor: roundrobin, role: leader, member: b-e195a048-5eb2-46ef-bc63-1a87e09e4e76}
- {at: 11262, consumer: b, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4]}
- {at: 18852, consumer: a, event: started}
- {at: 18995, consumer: a, event: join}
- {at: 19000, consumer: a, event: member-id-required, member: a-b8df0147-41f7-47ef-8f50-4ec5776a2485}
- {at: 19001, consumer: a, event: join}
- {at: 19004, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 19282, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 19307, consumer: b, event: revoked, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4]}
- {at: 19307, consumer: b, event: join}
- {at: 19312, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 19322, consumer: a, event: joined, generation: 3, assignor: roundrobin, role: follower, member: a-b8df0147-41f7-47ef-8f50-4ec5776a2485}
- {at: 19391, consumer: b, event: joined, generation: 3, assignor: roundrobin, role: leader, member: b-e195a048-5eb2-46ef-bc63-1a87e09e4e76}
- {at: 19399, group: billing, event: state, state: Stable, generation: 3}
- {at: 19409, consumer: b, event: assigned, partitions: [orders-1, orders-3]}
- {at: 19416, consumer: a, event: assigned, partitions: [orders-0, orders-2, orders-4]}
- {at: 20651, consumer: c, event: started}
- {at: 20775, consumer: c, event: join}
- {at: 20787, consumer: c, event: member-id-required, member: c-b16f0495-b149-437c-b623-d9bdb1d16ef7}
- {at: 20788, consumer: c, event: join}
- {at: 20793, group: billing, event: state, state: PreparingRebalance, generation: 3}
- {at: 21329, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 21336, consumer: a, event: revoked, partitions: [orders-0, orders-2, orders-4]}
- {at: 21338, consumer: a, event: join}
- {at: 21389, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 21396, consumer: b, event: revoked, partitions: [orders-1, orders-3]}
- {at: 21396, consumer: b, event: join}
- {at: 21397, group: billing, event: state, state: CompletingRebalance, generation: 4}
- {at: 21399, consumer: a, event: joined, generation: 4, assignor: roundrobin, role: follower, member: a-b8df0147-41f7-47ef-8f50-4ec5776a2485}
- {at: 21403, consumer: b, event: joined, generation: 4, assignor: roundrobin, role: leader, member: b-e195a048-5eb2-46ef-bc63-1a87e09e4e76}
- {at: 21405, consumer: c, event: joined, generation: 4, assignor: roundrobin, role: follower, member: c-b16f0495-b149-437c-b623-d9bdb1d16ef7}
- {at: 21408, group: billing, event: state, state: Stable, generation: 4}
- {at: 21413, consumer: b, event: assigned, partitions: [orders-1, orders-4]}
- {at: 21413, consumer: c, event: assigned, partitions: [orders-2]}
- {at: 21414, consumer: a, event: assigned, partitions: [orders-0, orders-3]}
commits:
- {at: 10258, until: 10477, consumer: a, count: 2, offsets: {orders-0: 26, orders-2: 26, orders-4: 25}}
- {at: 10271, until: 10271, consumer: b, count: 1, offsets: {orders-1: 26, orders-3: 25}}
- {at: 11261, until: 11261, consumer: b, count: 1, offsets: {orders-1: 27, orders-3: 27}}
- {at: 16268, until: 16268, consumer: b, count: 1, offsets: {orders-0: 38, orders-1: 38, orders-2: 37, orders-3: 37, orders-4: 37}}
- {at: 19307, until: 19307, consumer: b, count: 1, offsets: {orders-0: 44, orders-1: 44, orders-2: 43, orders-3: 43, orders-4: 43}}
- {at: 21335, until: 21335, consumer: a, count: 1, offsets: {orders-0: 48, orders-2: 48, orders-4: 47}}
- {at: 21396, until: 21396, consumer: b, count: 1, offsets: {orders-1: 48, orders-3: 47}}
- {at: 26417, until: 26417, consumer: b, count: 1, offsets: {orders-1: 49, orders-4: 48}}
- {at: 26425, until: 26425, consumer: a, count: 1, offsets: {orders-0: 49, orders-3: 49}}
- {at: 26428, until: 26428, consumer: c, count: 1, offsets: {orders-2: 49}}
processed:
- {at: 5397, until: 10194, consumer: a, partition: orders-0, first: 0, end: 26}
- {at: 5438, until: 5438, consumer: b, partition: orders-1, first: 1, end: 2}
- {at: 5438, until: 5438, consumer: b, partition: orders-1, first: 0, end: 1}
- {at: 5498, until: 5498, consumer: b, partition: orders-1, first: 2, end: 4}
- {at: 5559, until: 5559, consumer: b, partition: orders-1, first: 5, end: 6}
- {at: 5559, until: 5559, consumer: b, partition: orders-1, first: 4, end: 5}
- {at: 5618, until: 5678, consumer: b, partition: orders-1, first: 6, end: 10}
- {at: 5738, until: 5738, consumer: b, partition: orders-1, first: 11, end: 12}
- {at: 5739, until: 5739, consumer: b, partition: orders-1, first: 10, end: 11}
- {at: 5798, until: 5798, consumer: b, partition: orders-1, first: 13, end: 14}
- {at: 5798, until: 5798, consumer: b, partition: orders-1, first: 12, end: 13}
- {at: 5858, until: 10800, consumer: b, partition: orders-1, first: 14, end: 27}
- {at: 5878, until: 10402, consumer: a, partition: orders-2, first: 0, end: 26}
- {at: 5919, until: 5919, consumer: b, partition: orders-3, first: 1, end: 2}
- {at: 5919, until: 5919, consumer: b, partition: orders-3, first: 0, end: 1}
- {at: 5978, until: 5978, consumer: b, partition: orders-3, first: 3, end: 4}
- {at: 5979, until: 5979, consumer: b, partition: orders-3, first: 2, end: 3}
- {at: 6039, until: 6039, consumer: b, partition: orders-3, first: 5, end: 6}
- {at: 6039, until: 6039, consumer: b, partition: orders-3, first: 4, end: 5}
- {at: 6099, until: 6220, consumer: b, partition: orders-3, first: 6, end: 12}
- {at: 6278, until: 6278, consumer: b, partition: orders-3, first: 13, end: 14}
- {at: 6279, until: 6279, consumer: b, partition: orders-3, first: 12, end: 13}
- {at: 6309, until: 10088, consumer: a, partition: orders-4, first: 0, end: 25}
- {at: 6338, until: 6338, consumer: b, partition: orders-3, first: 15, end: 16}
- {at: 6339, until: 6339, consumer: b, partition: orders-3, first: 14, end: 15}
- {at: 6402, until: 11013, consumer: b, partition: orders-3, first: 16, end: 27}
- {at: 11413, until: 11413, consumer: b, partition: orders-0, first: 27, end: 28}
- {at: 11413, until: 11413, consumer: b, partition: orders-0, first: 26, end: 27}
- {at: 11477, until: 18801, consumer: b, partition: orders-1, first: 27, end: 43}
- {at: 11478, until: 18883, consumer: b, partition: orders-2, first: 26, end: 43}
- {at: 11533, until: 19084, consumer: b, partition: orders-4, first: 25, end: 43}
- {at: 11594, until: 18986, consumer: b, partition: orders-3, first: 27, end: 43}
- {at: 11688, until: 19200, consumer: b, partition: orders-0, first: 28, end: 44}
- {at: 19282, until: 19282, consumer: b, partition: orders-1, first: 43, end: 44}
- {at: 19503, until: 20986, consumer: b, partition: orders-3, first: 43, end: 47}
- {at: 19808, until: 21174, consumer: a, partition: orders-0, first: 44, end: 48}
- {at: 19812, until: 20885, consumer: a, partition: orders-2, first: 43, end: 47}
- {at: 19822, until: 21272, consumer: b, partition: orders-1, first: 44, end: 48}
- {at: 19867, until: 21076, consumer: a, partition: orders-4, first: 43, end: 47}
- {at: 21373, until: 21373, consumer: a, partition: orders-2, first: 47, end: 48}
- {at: 21573, until: 21573, consumer: b, partition: orders-4, first: 47, end: 48}
- {at: 21576, until: 21975, consumer: a, partition: orders-3, first: 47, end: 49}
- {at: 21673, until: 21673, consumer: a, partition: orders-0, first: 48, end: 49}
- {at: 21778, until: 21778, consumer: b, partition: orders-1, first: 48, end: 49}
- {at: 21885, until: 21885, consumer: c, partition: orders-2, first: 48, end: 49}
log_start: {}
log_end: {orders-0: 49, orders-1: 49, orders-2: 49, orders-3: 49, orders-4: 48}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 49, orders-1: 49, orders-2: 49, orders-3: 49, orders-4: 48}, records: {processed: 244, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          49              49              0               a-b8df0147-41f7-47ef-8f50-4ec5776a2485 /127.0.0.1      a'
  - 'billing         orders          3          49              49              0               a-b8df0147-41f7-47ef-8f50-4ec5776a2485 /127.0.0.1      a'
  - 'billing         orders          1          49              49              0               b-e195a048-5eb2-46ef-bc63-1a87e09e4e76 /127.0.0.1      b'
  - 'billing         orders          4          48              48              0               b-e195a048-5eb2-46ef-bc63-1a87e09e4e76 /127.0.0.1      b'
  - 'billing         orders          2          49              49              0               c-b16f0495-b149-437c-b623-d9bdb1d16ef7 /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               49              49              0               a-b8df0147-41f7-47ef-8f50-4ec5776a2485 /127.0.0.1      a'
  - 'billing         orders          3          0               49              49              0               a-b8df0147-41f7-47ef-8f50-4ec5776a2485 /127.0.0.1      a'
  - 'billing         orders          1          0               49              49              0               b-e195a048-5eb2-46ef-bc63-1a87e09e4e76 /127.0.0.1      b'
  - 'billing         orders          4          0               48              48              0               b-e195a048-5eb2-46ef-bc63-1a87e09e4e76 /127.0.0.1      b'
  - 'billing         orders          2          0               49              49              0               c-b16f0495-b149-437c-b623-d9bdb1d16ef7 /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-b8df0147-41f7-47ef-8f50-4ec5776a2485 /127.0.0.1      a               2               '
  - 'billing         b-e195a048-5eb2-46ef-bc63-1a87e09e4e76 /127.0.0.1      b               2               '
  - 'billing         c-b16f0495-b149-437c-b623-d9bdb1d16ef7 /127.0.0.1      c               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-b8df0147-41f7-47ef-8f50-4ec5776a2485 /127.0.0.1      a               2               -               orders:0,3           -               -                   '
  - 'billing         b-e195a048-5eb2-46ef-bc63-1a87e09e4e76 /127.0.0.1      b               2               -               orders:1,4           -               -                   '
  - 'billing         c-b16f0495-b149-437c-b623-d9bdb1d16ef7 /127.0.0.1      c               1               -               orders:2             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:26959  (1)      roundrobin           Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:26959  (1)      roundrobin           Stable               -               -                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 41700
