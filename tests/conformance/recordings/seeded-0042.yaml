# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 998799e6667940bf3e54e4f657d9c87db42fe39a11d91ca0792fa08b269a0175
topic_ids: {orders: g4yITMgTR5uit7DT3nr1hg}
events:
- {at: 0, consumer: a, event: started}
- {at: 47, consumer: a, event: join}
- {at: 71, consumer: a, event: member-id-required, member: a-a59757ce-758c-4d3b-8e93-fc6bec3af15a}
- {at: 71, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 71, consumer: a, event: join}
- {at: 1300, consumer: b, event: started}
- {at: 1331, consumer: b, event: join}
- {at: 1343, consumer: b, event: member-id-required, member: b-807566e0-46b9-4015-abac-b28d732e5a47}
- {at: 1344, consumer: b, event: join}
- {at: 2001, consumer: c, event: started}
- {at: 2037, consumer: c, event: join}
- {at: 2067, consumer: c, event: member-id-required, member: c-1ab428da-e685-4e2a-a99d-a174dea4ed3d}
- {at: 2069, consumer: c, event: join}
- {at: 5072, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 5075, consumer: c, event: joined, generation: 1, assignor: roundrobin, role: follower, member: c-1ab428da-e685-4e2a-a99d-a174dea4ed3d}
- {at: 5077, consumer: a, event: joined, generation: 1, assignor: roundrobin, role: leader, member: a-a59757ce-758c-4d3b-8e93-fc6bec3af15a}
- {at: 5081, consumer: b, event: joined, generation: 1, assignor: roundrobin, role: follower, member: b-807566e0-46b9-4015-abac-b28d732e5a47}
- {at: 5091, group: billing, event: state, state: Stable, generation: 1}
- {at: 5102, consumer: a, event: assigned, partitions: [orders-0, orders-3]}
- {at: 5108, consumer: c, event: assigned, partitions: [orders-2]}
- {at: 5109, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 5138, consumer: c, event: reset, partition: orders-2, offset: 0}
- {at: 5143, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 5143, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 5145, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 13484, consumer: b, event: poll-timeout}
- {at: 13484, consumer: b, event: leave}
- {at: 13485, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 15095, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 15153, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 15154, consumer: c, event: revoked, partitions: [orders-2]}
- {at: 15154, consumer: c, event: join}
- {at: 15154, consumer: c, event: joined, generation: 2, assignor: roundrobin, role: follower, member: c-1ab428da-e685-4e2a-a99d-a174dea4ed3d}
- {at: 15154, consumer: c, event: assigned, partitions: [orders-1, orders-3]}
- {at: 15154, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 15154, group: billing, event: state, state: Stable, generation: 2}
- {at: 15154, consumer: a, event: revoked, partitions: [orders-0, orders-3]}
- {at: 15155, consumer: a, event: join}
- {at: 15155, consumer: a, event: joined, generation: 2, assignor: roundrobin, role: leader, member: a-a59757ce-758c-4d3b-8e93-fc6bec3af15a}
- {at: 15156, consumer: a, event: assigned, partitions: [orders-0, orders-2]}
- {at: 17953, consumer: b, event: lost, partitions: [orders-1]}
- {at: 17954, consumer: b, event: join}
- {at: 17956, consumer: b, event: member-id-required, member: b-e8d62851-a317-4e9f-9860-adcec85d5a33}
- {at: 17957, consumer: b, event: join}
- {at: 17959, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 19122, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 19124, consumer: a, event: revoked, partitions: [orders-0, orders-2]}
- {at: 19124, consumer: a, event: join}
- {at: 19127, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 19129, consumer: c, event: revoked, partitions: [orders-1, orders-3]}
- {at: 19129, consumer: c, event: join}
- {at: 19131, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 19131, consumer: c, event: joined, generation: 3, assignor: roundrobin, role: follower, member: c-1ab428da-e685-4e2a-a99d-a174dea4ed3d}
- {at: 19132, consumer: b, event: joined, generation: 3, assignor: roundrobin, role: follower, member: b-e8d62851-a317-4e9f-9860-adcec85d5a33}
- {at: 19133, consumer: a, event: joined, generation: 3, assignor: roundrobin, role: leader, member: a-a59757ce-758c-4d3b-8e93-fc6bec3af15a}
- {at: 19136, group: billing, event: state, state: Stable, generation: 3}
- {at: 19138, consumer: c, event: assigned, partitions: [orders-2]}
- {at: 19140, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 19143, consumer: a, event: assigned, partitions: [orders-0, orders-3]}
- {at: 25343, consumer: c, event: poll-timeout}
- {at: 25343, consumer: c, event: leave}
- {at: 25345, group: billing, event: state, state: PreparingRebalance, generation: 3}
- {at: 25604, consumer: c, event: lost, partitions: [orders-2]}
- {at: 25604, consumer: c, event: join}
- {at: 25605, consumer: c, event: member-id-required, member: c-df8d9ad0-efdb-4048-958c-9a9c1042d7e7}
- {at: 25606, consumer: c, event: join}
- {at: 27138, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 27141, consumer: b, event: revoked, partitions: [orders-1]}
- {at: 27141, consumer: b, event: join}
- {at: 27144, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 27145, consumer: a, event: revoked, partitions: [orders-0, orders-3]}
- {at: 27145, consumer: a, event: join}
- {at: 27146, group: billing, event: state, state: CompletingRebalance, generation: 4}
- {at: 27147, consumer: b, event: joined, generation: 4, assignor: roundrobin, role: follower, member: b-e8d62851-a317-4e9f-9860-adcec85d5a33}
- {at: 27150, consumer: c, event: joined, generation: 4, assignor: roundrobin, role: follower, member: c-df8d9ad0-efdb-4048-958c-9a9c1042d7e7}
- {at: 27153, group: billing, event: state, state: Stable, generation: 4}
- {at: 27153, consumer: a, event: joined, generation: 4, assignor: roundrobin, role: leader, member: a-a59757ce-758c-4d3b-8e93-fc6bec3af15a}
- {at: 27156, consumer: a, event: assigned, partitions: [orders-0, orders-3]}
- {at: 27157, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 27158, consumer: c, event: assigned, partitions: [orders-2]}
commits:
- {at: 5237, until: 6026, consumer: b, count: 5, offsets: {orders-1: 28}}
- {at: 5242, until: 6236, consumer: c, count: 5, offsets: {orders-2: 28}}
- {at: 5290, until: 5837, consumer: a, count: 8, offsets: {orders-0: 28, orders-3: 27}}
- {at: 6430, until: 7427, consumer: a, count: 4, offsets: {orders-0: 30, orders-3: 29}}
- {at: 6824, until: 7623, consumer: b, count: 2, offsets: {orders-1: 30}}
- {at: 7023, until: 7833, consumer: c, count: 2, offsets: {orders-2: 30}}
- {at: 8023, until: 8823, consumer: a, count: 3, offsets: {orders-0: 31, orders-3: 31}}
- {at: 8434, until: 8434, consumer: b, count: 1, offsets: {orders-1: 31}}
- {at: 8622, until: 9422, consumer: c, count: 2, offsets: {orders-2: 32}}
- {at: 9024, until: 9826, consumer: a, count: 3, offsets: {orders-0: 33, orders-3: 32}}
- {at: 10223, until: 11020, consumer: c, count: 2, offsets: {orders-2: 34}}
- {at: 10422, until: 11224, consumer: a, count: 3, offsets: {orders-0: 34, orders-3: 34}}
- {at: 11426, until: 12222, consumer: a, count: 3, offsets: {orders-0: 36, orders-3: 35}}
- {at: 11839, until: 12623, consumer: c, count: 2, offsets: {orders-2: 36}}
- {at: 12825, until: 13824, consumer: a, count: 4, offsets: {orders-0: 38, orders-3: 37}}
- {at: 13425, until: 14221, consumer: c, count: 2, offsets: {orders-2: 38}}
- {at: 14426, until: 14635, consumer: a, count: 2, offsets: {orders-0: 39, orders-3: 38}}
- {at: 15036, until: 15036, consumer: c, count: 1, offsets: {orders-2: 39}}
- {at: 15433, until: 16220, consumer: a, count: 3, offsets: {orders-0: 41, orders-2: 40}}
- {at: 15581, until: 16422, consumer: c, count: 4, offsets: {orders-1: 41, orders-3: 40}}
- {at: 16620, until: 17428, consumer: a, count: 3, offsets: {orders-0: 42, orders-2: 42}}
- {at: 16820, until: 17627, consumer: c, count: 3, offsets: {orders-1: 42, orders-3: 42}}
- {at: 17820, until: 18621, consumer: a, count: 3, offsets: {orders-0: 44, orders-2: 43}}
- {at: 18022, until: 18822, consumer: c, count: 3, offsets: {orders-1: 44, orders-3: 43}}
- {at: 19018, until: 19018, consumer: a, count: 1, offsets: {orders-0: 44, orders-2: 44}}
- {at: 19441, until: 20221, consumer: a, count: 3, offsets: {orders-0: 46, orders-3: 45}}
- {at: 19620, until: 20432, consumer: b, count: 2, offsets: {orders-1: 46}}
- {at: 19821, until: 19821, consumer: c, count: 1, offsets: {orders-2: 45}}
- {at: 20820, until: 21819, consumer: a, count: 4, offsets: {orders-0: 48, orders-3: 47}}
- {at: 21221, until: 22028, consumer: b, count: 2, offsets: {orders-1: 48}}
- {at: 22422, until: 23421, consumer: a, count: 4, offsets: {orders-0: 50, orders-3: 49}}
- {at: 22846, until: 23621, consumer: b, count: 2, offsets: {orders-1: 50}}
- {at: 24021, until: 25016, consumer: a, count: 4, offsets: {orders-0: 52, orders-3: 51}}
- {at: 24420, until: 25220, consumer: b, count: 2, offsets: {orders-1: 52}}
- {at: 25618, until: 26618, consumer: a, count: 4, offsets: {orders-0: 54, orders-3: 53}}
- {at: 26027, until: 26818, consumer: b, count: 2, offsets: {orders-1: 54}}
- {at: 27216, until: 27216, consumer: c, count: 1, offsets: {orders-2: 54}}
processed:
- {at: 5183, until: 8421, consumer: b, partition: orders-1, first: 0, end: 31}
- {at: 5191, until: 15030, consumer: c, partition: orders-2, first: 0, end: 39}
- {at: 5223, until: 14625, consumer: a, partition: orders-0, first: 0, end: 39}
- {at: 5460, until: 14422, consumer: a, partition: orders-3, first: 0, end: 38}
- {at: 15431, until: 18618, consumer: a, partition: orders-0, first: 39, end: 44}
- {at: 15538, until: 18818, consumer: c, partition: orders-1, first: 31, end: 44}
- {at: 15578, until: 18416, consumer: c, partition: orders-3, first: 38, end: 43}
- {at: 15817, until: 19015, consumer: a, partition: orders-2, first: 39, end: 44}
- {at: 19431, until: 26615, consumer: a, partition: orders-0, first: 44, end: 54}
- {at: 19437, until: 26416, consumer: a, partition: orders-3, first: 43, end: 53}
- {at: 19618, until: 26816, consumer: b, partition: orders-1, first: 44, end: 54}
- {at: 19818, until: 19818, consumer: c, partition: orders-2, first: 44, end: 45}
- {at: 27172, until: 27213, consumer: c, partition: orders-2, first: 45, end: 54}
log_start: {}
log_end: {orders-0: 54, orders-1: 54, orders-2: 54, orders-3: 53}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 54, orders-1: 54, orders-2: 54, orders-3: 53}, records: {processed: 215, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 4}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          54              54              0               a-a59757ce-758c-4d3b-8e93-fc6bec3af15a /127.0.0.1      a'
  - 'billing         orders          3          53              53              0               a-a59757ce-758c-4d3b-8e93-fc6bec3af15a /127.0.0.1      a'
  - 'billing         orders          1          54              54              0               b-e8d62851-a317-4e9f-9860-adcec85d5a33 /127.0.0.1      b'
  - 'billing         orders          2          54              54              0               c-df8d9ad0-efdb-4048-958c-9a9c1042d7e7 /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               54              54              0               a-a59757ce-758c-4d3b-8e93-fc6bec3af15a /127.0.0.1      a'
  - 'billing         orders          3          0               53              53              0               a-a59757ce-758c-4d3b-8e93-fc6bec3af15a /127.0.0.1      a'
  - 'billing         orders          1          0               54              54              0               b-e8d62851-a317-4e9f-9860-adcec85d5a33 /127.0.0.1      b'
  - 'billing         orders          2          0               54              54              0               c-df8d9ad0-efdb-4048-958c-9a9c1042d7e7 /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-e8d62851-a317-4e9f-9860-adcec85d5a33 /127.0.0.1      b               1               '
  - 'billing         c-df8d9ad0-efdb-4048-958c-9a9c1042d7e7 /127.0.0.1      c               1               '
  - 'billing         a-a59757ce-758c-4d3b-8e93-fc6bec3af15a /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-e8d62851-a317-4e9f-9860-adcec85d5a33 /127.0.0.1      b               1               -               orders:1             -               -                   '
  - 'billing         c-df8d9ad0-efdb-4048-958c-9a9c1042d7e7 /127.0.0.1      c               1               -               orders:2             -               -                   '
  - 'billing         a-a59757ce-758c-4d3b-8e93-fc6bec3af15a /127.0.0.1      a               2               -               orders:0,3           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:27034  (1)      roundrobin           Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:27034  (1)      roundrobin           Stable               -               -                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 66519
