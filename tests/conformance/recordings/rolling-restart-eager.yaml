# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 6a3f405c04016cb59c52d810811f4971ea2842ba1ee1ec8b7186ee47dd1e61fc
topic_ids: {orders: XC4WktIzQXyJwxXHOM5ryQ}
events:
- {at: 1, consumer: a, event: started}
- {at: 123, consumer: a, event: join}
- {at: 138, consumer: a, event: member-id-required, member: a-2057503d-c95c-4cf2-bf84-f0425f9b5a69}
- {at: 140, consumer: a, event: join}
- {at: 143, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 504, consumer: b, event: started}
- {at: 612, consumer: b, event: join}
- {at: 630, consumer: b, event: member-id-required, member: b-cf083529-c31a-4d63-8b6a-a74fb6354590}
- {at: 631, consumer: b, event: join}
- {at: 1001, consumer: c, event: started}
- {at: 1055, consumer: c, event: join}
- {at: 1062, consumer: c, event: member-id-required, member: c-b6eac1c3-62d0-438b-bb52-862f701bad95}
- {at: 1063, consumer: c, event: join}
- {at: 6147, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6157, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-cf083529-c31a-4d63-8b6a-a74fb6354590}
- {at: 6159, consumer: c, event: joined, generation: 1, assignor: range, role: follower, member: c-b6eac1c3-62d0-438b-bb52-862f701bad95}
- {at: 6160, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-2057503d-c95c-4cf2-bf84-f0425f9b5a69}
- {at: 6167, group: billing, event: state, state: Stable, generation: 1}
- {at: 6180, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 6182, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
- {at: 6183, consumer: c, event: assigned, partitions: [orders-4, orders-5]}
- {at: 6216, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6217, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6227, consumer: c, event: reset, partition: orders-4, offset: 0}
- {at: 6228, consumer: c, event: reset, partition: orders-5, offset: 0}
- {at: 6230, consumer: b, event: reset, partition: orders-2, offset: 0}
- {at: 6230, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 7411, consumer: a, event: revoked, partitions: [orders-0, orders-1]}
- {at: 7411, consumer: a, event: leave}
- {at: 7421, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 7786, consumer: a, event: stopped}
- {at: 8163, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 8242, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 8242, group: billing, event: state, state: Stable, generation: 2}
- {at: 8244, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 8244, consumer: b, event: revoked, partitions: [orders-2, orders-3]}
- {at: 8248, consumer: b, event: join}
- {at: 8249, consumer: b, event: joined, generation: 2, assignor: range, role: follower, member: b-cf083529-c31a-4d63-8b6a-a74fb6354590}
- {at: 8249, consumer: b, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 8256, consumer: c, event: revoked, partitions: [orders-4, orders-5]}
- {at: 8256, consumer: c, event: join}
- {at: 8256, consumer: c, event: joined, generation: 2, assignor: range, role: leader, member: c-b6eac1c3-62d0-438b-bb52-862f701bad95}
- {at: 8257, consumer: c, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 10588, consumer: a, event: started}
- {at: 10694, consumer: a, event: join}
- {at: 10703, consumer: a, event: member-id-required, member: a-2e6712c0-6743-473f-b6d7-e1789dee0bce}
- {at: 10709, consumer: a, event: join}
- {at: 10713, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 11234, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 11237, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 11253, consumer: b, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 11253, consumer: b, event: join}
- {at: 11268, consumer: c, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 11268, consumer: c, event: join}
- {at: 11276, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 11278, consumer: a, event: joined, generation: 3, assignor: range, role: follower, member: a-2e6712c0-6743-473f-b6d7-e1789dee0bce}
- {at: 11279, consumer: b, event: joined, generation: 3, assignor: range, role: follower, member: b-cf083529-c31a-4d63-8b6a-a74fb6354590}
- {at: 11285, consumer: c, event: joined, generation: 3, assignor: range, role: leader, member: c-b6eac1c3-62d0-438b-bb52-862f701bad95}
- {at: 11297, group: billing, event: state, state: Stable, generation: 3}
- {at: 11305, consumer: c, event: assigned, partitions: [orders-4, orders-5]}
- {at: 11306, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
- {at: 11306, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 13421, consumer: b, event: revoked, partitions: [orders-2, orders-3]}
- {at: 13421, consumer: b, event: leave}
- {at: 13423, group: billing, event: state, state: PreparingRebalance, generation: 3}
- {at: 13969, consumer: b, event: stopped}
- {at: 14289, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 14311, consumer: a, event: revoked, partitions: [orders-0, orders-1]}
- {at: 14311, consumer: a, event: join}
- {at: 14323, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 14335, consumer: c, event: revoked, partitions: [orders-4, orders-5]}
- {at: 14335, consumer: c, event: join}
- {at: 14342, group: billing, event: state, state: CompletingRebalance, generation: 4}
- {at: 14343, consumer: a, event: joined, generation: 4, assignor: range, role: follower, member: a-2e6712c0-6743-473f-b6d7-e1789dee0bce}
- {at: 14349, consumer: c, event: joined, generation: 4, assignor: range, role: leader, member: c-b6eac1c3-62d0-438b-bb52-862f701bad95}
- {at: 14360, group: billing, event: state, state: Stable, generation: 4}
- {at: 14369, consumer: c, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 14377, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 16771, consumer: b, event: started}
- {at: 16848, consumer: b, event: join}
- {at: 16856, consumer: b, event: member-id-required, member: b-09f9d003-97bf-45cf-9929-fbec918a50d0}
- {at: 16856, consumer: b, event: join}
- {at: 16861, group: billing, event: state, state: PreparingRebalance, generation: 4}
- {at: 17351, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 17365, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 17366, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 17366, consumer: a, event: join}
- {at: 17379, consumer: c, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 17379, consumer: c, event: join}
- {at: 17384, group: billing, event: state, state: CompletingRebalance, generation: 5}
- {at: 17388, consumer: c, event: joined, generation: 5, assignor: range, role: leader, member: c-b6eac1c3-62d0-438b-bb52-862f701bad95}
- {at: 17390, consumer: b, event: joined, generation: 5, assignor: range, role: follower, member: b-09f9d003-97bf-45cf-9929-fbec918a50d0}
- {at: 17391, consumer: a, event: joined, generation: 5, assignor: range, role: follower, member: a-2e6712c0-6743-473f-b6d7-e1789dee0bce}
- {at: 17395, group: billing, event: state, state: Stable, generation: 5}
- {at: 17404, consumer: c, event: assigned, partitions: [orders-4, orders-5]}
- {at: 17410, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 17411, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
- {at: 19425, group: billing, event: state, state: PreparingRebalance, generation: 5}
- {at: 19428, consumer: c, event: revoked, partitions: [orders-4, orders-5]}
- {at: 19428, consumer: c, event: leave}
- {at: 19565, consumer: c, event: stopped}
- {at: 20401, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 20421, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 20424, consumer: b, event: revoked, partitions: [orders-2, orders-3]}
- {at: 20432, consumer: b, event: join}
- {at: 20458, consumer: a, event: revoked, partitions: [orders-0, orders-1]}
- {at: 20460, consumer: a, event: join}
- {at: 20473, group: billing, event: state, state: CompletingRebalance, generation: 6}
- {at: 20482, consumer: b, event: joined, generation: 6, assignor: range, role: leader, member: b-09f9d003-97bf-45cf-9929-fbec918a50d0}
- {at: 20484, consumer: a, event: joined, generation: 6, assignor: range, role: follower, member: a-2e6712c0-6743-473f-b6d7-e1789dee0bce}
- {at: 20495, group: billing, event: state, state: Stable, generation: 6}
- {at: 20508, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 20516, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 22366, consumer: c, event: started}
- {at: 22466, consumer: c, event: join}
- {at: 22477, group: billing, event: state, state: PreparingRebalance, generation: 6}
- {at: 22477, consumer: c, event: member-id-required, member: c-d137a253-f526-4fe9-a6fd-2379f506f658}
- {at: 22478, consumer: c, event: join}
- {at: 22492, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 22493, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 22524, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 22524, consumer: b, event: join}
- {at: 22524, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 22524, consumer: a, event: join}
- {at: 22528, group: billing, event: state, state: CompletingRebalance, generation: 7}
- {at: 22530, consumer: b, event: joined, generation: 7, assignor: range, role: leader, member: b-09f9d003-97bf-45cf-9929-fbec918a50d0}
- {at: 22530, consumer: a, event: joined, generation: 7, assignor: range, role: follower, member: a-2e6712c0-6743-473f-b6d7-e1789dee0bce}
- {at: 22537, consumer: c, event: joined, generation: 7, assignor: range, role: follower, member: c-d137a253-f526-4fe9-a6fd-2379f506f658}
- {at: 22548, group: billing, event: state, state: Stable, generation: 7}
- {at: 22568, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
- {at: 22569, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 22571, consumer: c, event: assigned, partitions: [orders-4, orders-5]}
commits:
- {at: 7409, until: 7409, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5}}
- {at: 8244, until: 8244, consumer: b, count: 1, offsets: {orders-2: 5, orders-3: 5}}
- {at: 8256, until: 8256, consumer: c, count: 1, offsets: {orders-4: 5, orders-5: 5}}
- {at: 11252, until: 11252, consumer: b, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 11268, until: 11268, consumer: c, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 13414, until: 13414, consumer: b, count: 1, offsets: {orders-2: 5, orders-3: 5}}
- {at: 14309, until: 14309, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5}}
- {at: 14334, until: 14334, consumer: c, count: 1, offsets: {orders-4: 5, orders-5: 5}}
- {at: 17365, until: 17365, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 17379, until: 17379, consumer: c, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 19422, until: 19422, consumer: c, count: 1, offsets: {orders-4: 5, orders-5: 5}}
- {at: 20420, until: 20420, consumer: b, count: 1, offsets: {orders-2: 5, orders-3: 5}}
- {at: 20457, until: 20457, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5}}
- {at: 22513, until: 22513, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 22524, until: 22524, consumer: b, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
processed:
- {at: 6256, until: 6295, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 6272, until: 6306, consumer: b, partition: orders-2, first: 0, end: 5}
- {at: 6276, until: 6316, consumer: c, partition: orders-4, first: 0, end: 5}
- {at: 6305, until: 6345, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 6316, until: 6356, consumer: b, partition: orders-3, first: 0, end: 5}
- {at: 6327, until: 6366, consumer: c, partition: orders-5, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}, records: {processed: 30, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          2          5               5               0               b-09f9d003-97bf-45cf-9929-fbec918a50d0 /127.0.0.1      b'
  - 'billing         orders          3          5               5               0               b-09f9d003-97bf-45cf-9929-fbec918a50d0 /127.0.0.1      b'
  - 'billing         orders          0          5               5               0               a-2e6712c0-6743-473f-b6d7-e1789dee0bce /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               a-2e6712c0-6743-473f-b6d7-e1789dee0bce /127.0.0.1      a'
  - 'billing         orders          4          5               5               0               c-d137a253-f526-4fe9-a6fd-2379f506f658 /127.0.0.1      c'
  - 'billing         orders          5          5               5               0               c-d137a253-f526-4fe9-a6fd-2379f506f658 /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          2          0               5               5               0               b-09f9d003-97bf-45cf-9929-fbec918a50d0 /127.0.0.1      b'
  - 'billing         orders          3          0               5               5               0               b-09f9d003-97bf-45cf-9929-fbec918a50d0 /127.0.0.1      b'
  - 'billing         orders          0          0               5               5               0               a-2e6712c0-6743-473f-b6d7-e1789dee0bce /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               a-2e6712c0-6743-473f-b6d7-e1789dee0bce /127.0.0.1      a'
  - 'billing         orders          4          0               5               5               0               c-d137a253-f526-4fe9-a6fd-2379f506f658 /127.0.0.1      c'
  - 'billing         orders          5          0               5               5               0               c-d137a253-f526-4fe9-a6fd-2379f506f658 /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-09f9d003-97bf-45cf-9929-fbec918a50d0 /127.0.0.1      b               2               '
  - 'billing         a-2e6712c0-6743-473f-b6d7-e1789dee0bce /127.0.0.1      a               2               '
  - 'billing         c-d137a253-f526-4fe9-a6fd-2379f506f658 /127.0.0.1      c               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-09f9d003-97bf-45cf-9929-fbec918a50d0 /127.0.0.1      b               2               -               orders:2,3           -               -                   '
  - 'billing         a-2e6712c0-6743-473f-b6d7-e1789dee0bce /127.0.0.1      a               2               -               orders:0,1           -               -                   '
  - 'billing         c-d137a253-f526-4fe9-a6fd-2379f506f658 /127.0.0.1      c               2               -               orders:4,5           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21248  (1)      range                Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21248  (1)      range                Stable               -               -                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 41311
