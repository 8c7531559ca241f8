# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: b8405a56a4e6214dce1c036653eda26dea4298f8039fe7e8b51164316b82624f
topic_ids: {orders: qW15AnAUQueMMCP1QFQHPg}
events:
- {at: 2, consumer: a, event: started}
- {at: 134, consumer: a, event: join}
- {at: 142, consumer: a, event: member-id-required, member: a-bbfe2544-a9c7-45b6-8711-c9c5ed72c46d}
- {at: 145, consumer: a, event: join}
- {at: 152, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1147, consumer: b, event: join}
- {at: 1154, consumer: b, event: member-id-required, member: b-4a0524c2-ac3c-476a-ae6a-8c4c7a2f5731}
- {at: 1156, consumer: b, event: join}
- {at: 6154, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6157, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: leader, member: a-bbfe2544-a9c7-45b6-8711-c9c5ed72c46d}
- {at: 6159, consumer: b, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: b-4a0524c2-ac3c-476a-ae6a-8c4c7a2f5731}
- {at: 6180, group: billing, event: state, state: Stable, generation: 1}
- {at: 6202, consumer: a, event: assigned, partitions: [orders-0, orders-2, orders-4]}
- {at: 6205, consumer: b, event: assigned, partitions: [orders-1, orders-3, orders-5]}
- {at: 6241, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 6247, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6248, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 6275, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6280, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6282, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 8301, consumer: c, event: started}
- {at: 8384, consumer: c, event: join}
- {at: 8389, consumer: c, event: member-id-required, member: c-1b9afabe-06e4-44e7-ad45-f2dd2f10acd2}
- {at: 8390, consumer: c, event: join}
- {at: 8391, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 8915, consumer: c, event: join}
- {at: 9283, consumer: c, event: join}
- {at: 10108, consumer: c, event: join}
- {at: 11070, consumer: c, event: join}
- {at: 11916, group: billing, event: loaded, members: 2, broker: 3}
- {at: 12074, consumer: c, event: join}
- {at: 12092, consumer: c, event: join}
- {at: 12100, consumer: c, event: member-id-required, member: c-25804fc8-3a10-4526-b7f6-0c3140adee80}
- {at: 12101, consumer: c, event: join}
- {at: 12113, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 13976, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 13995, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 13998, consumer: a, event: join}
- {at: 14011, consumer: b, event: join}
- {at: 14020, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 14022, consumer: a, event: joined, generation: 2, assignor: cooperative-sticky, role: leader, member: a-bbfe2544-a9c7-45b6-8711-c9c5ed72c46d}
- {at: 14025, consumer: c, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: c-25804fc8-3a10-4526-b7f6-0c3140adee80}
- {at: 14028, group: billing, event: state, state: Stable, generation: 2}
- {at: 14030, consumer: b, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: b-4a0524c2-ac3c-476a-ae6a-8c4c7a2f5731}
- {at: 14045, consumer: a, event: revoked, partitions: [orders-4]}
- {at: 14045, consumer: a, event: assigned, partitions: []}
- {at: 14046, consumer: b, event: revoked, partitions: [orders-5]}
- {at: 14047, consumer: b, event: assigned, partitions: []}
- {at: 14052, consumer: c, event: assigned, partitions: []}
- {at: 14059, consumer: b, event: join}
- {at: 14063, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 14064, consumer: a, event: join}
- {at: 16029, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 16032, consumer: c, event: join}
- {at: 16035, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 16036, consumer: c, event: joined, generation: 3, assignor: cooperative-sticky, role: follower, member: c-25804fc8-3a10-4526-b7f6-0c3140adee80}
- {at: 16040, consumer: a, event: joined, generation: 3, assignor: cooperative-sticky, role: leader, member: a-bbfe2544-a9c7-45b6-8711-c9c5ed72c46d}
- {at: 16041, consumer: b, event: joined, generation: 3, assignor: cooperative-sticky, role: follower, member: b-4a0524c2-ac3c-476a-ae6a-8c4c7a2f5731}
- {at: 16054, group: billing, event: state, state: Stable, generation: 3}
- {at: 16063, consumer: a, event: assigned, partitions: []}
- {at: 16064, consumer: c, event: assigned, partitions: [orders-4, orders-5]}
- {at: 16065, consumer: b, event: assigned, partitions: []}
commits:
- {at: 12104, until: 12104, consumer: b, count: 1, offsets: {orders-1: 5, orders-3: 5, orders-5: 5}}
- {at: 12106, until: 12106, consumer: a, count: 1, offsets: {orders-0: 5, orders-2: 5, orders-4: 5}}
- {at: 13996, until: 13996, consumer: a, count: 1, offsets: {orders-0: 5, orders-2: 5, orders-4: 5}}
- {at: 14008, until: 14008, consumer: b, count: 1, offsets: {orders-1: 5, orders-3: 5, orders-5: 5}}
- {at: 14059, until: 14059, consumer: b, count: 1, offsets: {orders-1: 5, orders-3: 5}}
- {at: 14063, until: 14063, consumer: a, count: 1, offsets: {orders-0: 5, orders-2: 5}}
- {at: 21075, until: 21075, consumer: b, count: 1, offsets: {orders-1: 5, orders-3: 5}}
- {at: 21077, until: 21077, consumer: a, count: 1, offsets: {orders-0: 5, orders-2: 5}}
- {at: 21079, until: 21079, consumer: c, count: 1, offsets: {orders-4: 5, orders-5: 5}}
processed:
- {at: 6298, until: 6336, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 6319, until: 6359, consumer: b, partition: orders-1, first: 0, end: 5}
- {at: 6354, until: 6394, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 6369, until: 6411, consumer: b, partition: orders-5, first: 0, end: 5}
- {at: 6410, until: 6450, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 6426, until: 6465, consumer: b, partition: orders-3, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}
groups:
- {group: billing, coordinator: 3, committed: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}, records: {processed: 30, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          4          5               5               0               c-25804fc8-3a10-4526-b7f6-0c3140adee80 /127.0.0.1      c'
  - 'billing         orders          5          5               5               0               c-25804fc8-3a10-4526-b7f6-0c3140adee80 /127.0.0.1      c'
  - 'billing         orders          1          5               5               0               b-4a0524c2-ac3c-476a-ae6a-8c4c7a2f5731 /127.0.0.1      b'
  - 'billing         orders          3          5               5               0               b-4a0524c2-ac3c-476a-ae6a-8c4c7a2f5731 /127.0.0.1      b'
  - 'billing         orders          0          5               5               0               a-bbfe2544-a9c7-45b6-8711-c9c5ed72c46d /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               a-bbfe2544-a9c7-45b6-8711-c9c5ed72c46d /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          4          0               5               5               0               c-25804fc8-3a10-4526-b7f6-0c3140adee80 /127.0.0.1      c'
  - 'billing         orders          5          0               5               5               0               c-25804fc8-3a10-4526-b7f6-0c3140adee80 /127.0.0.1      c'
  - 'billing         orders          1          0               5               5               0               b-4a0524c2-ac3c-476a-ae6a-8c4c7a2f5731 /127.0.0.1      b'
  - 'billing         orders          3          0               5               5               0               b-4a0524c2-ac3c-476a-ae6a-8c4c7a2f5731 /127.0.0.1      b'
  - 'billing         orders          0          0               5               5               0               a-bbfe2544-a9c7-45b6-8711-c9c5ed72c46d /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               a-bbfe2544-a9c7-45b6-8711-c9c5ed72c46d /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         c-25804fc8-3a10-4526-b7f6-0c3140adee80 /127.0.0.1      c               2               '
  - 'billing         b-4a0524c2-ac3c-476a-ae6a-8c4c7a2f5731 /127.0.0.1      b               2               '
  - 'billing         a-bbfe2544-a9c7-45b6-8711-c9c5ed72c46d /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         c-25804fc8-3a10-4526-b7f6-0c3140adee80 /127.0.0.1      c               2               -               orders:4,5           -               -                   '
  - 'billing         b-4a0524c2-ac3c-476a-ae6a-8c4c7a2f5731 /127.0.0.1      b               2               -               orders:1,3           -               -                   '
  - 'billing         a-bbfe2544-a9c7-45b6-8711-c9c5ed72c46d /127.0.0.1      a               2               -               orders:0,2           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:28668  (3)      cooperative-sticky   Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:28668  (3)      cooperative-sticky   Stable               -               -                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 39340
