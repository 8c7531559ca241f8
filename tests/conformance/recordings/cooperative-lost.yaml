# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: ab63a8f7b0d4085f659fd677d5a2c76ef832284d4d7649d6b22bf46e833361e6
events:
- {at: 0, consumer: a, event: started}
- {at: 129, consumer: a, event: join}
- {at: 161, consumer: a, event: member-id-required, member: a-deeec146-efc3-4afe-89e6-1cced62cd11c}
- {at: 162, consumer: a, event: join}
- {at: 185, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1169, consumer: b, event: join}
- {at: 1169, consumer: b, event: member-id-required, member: b-17682df8-a12b-4228-b02a-87b5551b7854}
- {at: 1170, consumer: b, event: join}
- {at: 4188, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 4197, consumer: b, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: b-17682df8-a12b-4228-b02a-87b5551b7854}
- {at: 4200, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: leader, member: a-deeec146-efc3-4afe-89e6-1cced62cd11c}
- {at: 4239, group: billing, event: state, state: Stable, generation: 1}
- {at: 4253, consumer: a, event: assigned, partitions: [orders-0, orders-2, orders-4]}
- {at: 4261, consumer: b, event: assigned, partitions: [orders-1, orders-3, orders-5]}
- {at: 4346, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 4354, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 4361, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 4361, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 4361, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 4361, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 11611, consumer: b, event: poll-timeout}
- {at: 11611, consumer: b, event: leave}
- {at: 11615, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 12245, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 12271, consumer: a, event: join}
- {at: 12271, consumer: a, event: joined, generation: 2, assignor: cooperative-sticky, role: leader, member: a-deeec146-efc3-4afe-89e6-1cced62cd11c}
- {at: 12273, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 12273, group: billing, event: state, state: Stable, generation: 2}
- {at: 12275, consumer: a, event: assigned, partitions: [orders-1, orders-3, orders-5]}
- {at: 12631, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 12631, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 12631, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 13611, consumer: b, event: lost, partitions: [orders-1, orders-3, orders-5]}
- {at: 13611, consumer: b, event: join}
- {at: 13620, consumer: b, event: member-id-required, member: b-0215465a-87a2-43ca-9353-b2fbe7cd252f}
- {at: 13627, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 13629, consumer: b, event: join}
- {at: 14333, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 14342, consumer: a, event: join}
- {at: 14351, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 14357, consumer: a, event: joined, generation: 3, assignor: cooperative-sticky, role: leader, member: a-deeec146-efc3-4afe-89e6-1cced62cd11c}
- {at: 14359, consumer: b, event: joined, generation: 3, assignor: cooperative-sticky, role: follower, member: b-0215465a-87a2-43ca-9353-b2fbe7cd252f}
- {at: 14362, group: billing, event: state, state: Stable, generation: 3}
- {at: 14375, consumer: a, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 14376, consumer: a, event: assigned, partitions: []}
- {at: 14376, consumer: b, event: assigned, partitions: []}
- {at: 14386, consumer: a, event: join}
- {at: 14389, group: billing, event: state, state: PreparingRebalance, generation: 3}
- {at: 15366, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 15368, consumer: b, event: join}
- {at: 15370, group: billing, event: state, state: CompletingRebalance, generation: 4}
- {at: 15370, consumer: b, event: joined, generation: 4, assignor: cooperative-sticky, role: follower, member: b-0215465a-87a2-43ca-9353-b2fbe7cd252f}
- {at: 15373, consumer: a, event: joined, generation: 4, assignor: cooperative-sticky, role: leader, member: a-deeec146-efc3-4afe-89e6-1cced62cd11c}
- {at: 15381, group: billing, event: state, state: Stable, generation: 4}
- {at: 15389, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 15390, consumer: a, event: assigned, partitions: []}
- {at: 17650, consumer: c, event: started}
- {at: 17708, consumer: c, event: join}
- {at: 17735, consumer: c, event: member-id-required, member: c-ab073397-ff4e-4d40-84c0-6cedfd38021c}
- {at: 17735, consumer: c, event: join}
- {at: 17736, group: billing, event: state, state: PreparingRebalance, generation: 4}
- {at: 18402, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 18415, consumer: a, event: join}
- {at: 18509, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 19102, consumer: a, event: lost, partitions: [orders-0, orders-1, orders-2]}
- {at: 19102, consumer: a, event: leave}
- {at: 20118, consumer: b, event: join}
- {at: 20126, group: billing, event: state, state: CompletingRebalance, generation: 5}
- {at: 20129, consumer: b, event: joined, generation: 5, assignor: cooperative-sticky, role: follower, member: b-0215465a-87a2-43ca-9353-b2fbe7cd252f}
- {at: 20134, consumer: a, event: joined, generation: 5, assignor: cooperative-sticky, role: leader, member: a-deeec146-efc3-4afe-89e6-1cced62cd11c}
- {at: 20141, consumer: c, event: joined, generation: 5, assignor: cooperative-sticky, role: follower, member: c-ab073397-ff4e-4d40-84c0-6cedfd38021c}
- {at: 20141, group: billing, event: state, state: PreparingRebalance, generation: 5}
- {at: 20158, consumer: c, event: join}
- {at: 20167, consumer: b, event: join}
- {at: 20177, group: billing, event: state, state: CompletingRebalance, generation: 6}
- {at: 20185, consumer: c, event: joined, generation: 6, assignor: cooperative-sticky, role: follower, member: c-ab073397-ff4e-4d40-84c0-6cedfd38021c}
- {at: 20185, consumer: b, event: joined, generation: 6, assignor: cooperative-sticky, role: leader, member: b-0215465a-87a2-43ca-9353-b2fbe7cd252f}
- {at: 20191, consumer: a, event: stopped}
- {at: 20219, group: billing, event: state, state: Stable, generation: 6}
- {at: 20230, consumer: b, event: assigned, partitions: []}
- {at: 20231, consumer: c, event: assigned, partitions: [orders-0, orders-1, orders-2]}
commits:
- {at: 9281, until: 9281, consumer: a, count: 1, offsets: {orders-0: 5, orders-2: 5, orders-4: 5}}
- {at: 12271, until: 12271, consumer: a, count: 1, offsets: {orders-0: 5, orders-2: 5, orders-4: 5}}
- {at: 14341, until: 14341, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 14385, until: 14385, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 18411, until: 18411, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 20113, until: 20113, consumer: b, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 25236, until: 25236, consumer: c, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 25249, until: 25249, consumer: b, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
processed:
- {at: 4417, until: 4453, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 4420, until: 4461, consumer: b, partition: orders-1, first: 0, end: 5}
- {at: 4468, until: 4503, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 4468, until: 4507, consumer: b, partition: orders-3, first: 0, end: 5}
- {at: 4517, until: 4559, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 4521, until: 4559, consumer: b, partition: orders-5, first: 0, end: 5}
- {at: 13172, until: 13209, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 13219, until: 13263, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 13273, until: 13310, consumer: a, partition: orders-5, first: 0, end: 5}
log_end: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}, records: {processed: 30, duplicates: 15, duplicate_effects: 15, lost: 0, skipped: 0, pending: 0}, pace: 15}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          5               5               0               b-0215465a-87a2-43ca-9353-b2fbe7cd252f /127.0.0.1      b'
  - 'billing         orders          4          5               5               0               b-0215465a-87a2-43ca-9353-b2fbe7cd252f /127.0.0.1      b'
  - 'billing         orders          5          5               5               0               b-0215465a-87a2-43ca-9353-b2fbe7cd252f /127.0.0.1      b'
  - 'billing         orders          0          5               5               0               c-ab073397-ff4e-4d40-84c0-6cedfd38021c /127.0.0.1      c'
  - 'billing         orders          1          5               5               0               c-ab073397-ff4e-4d40-84c0-6cedfd38021c /127.0.0.1      c'
  - 'billing         orders          2          5               5               0               c-ab073397-ff4e-4d40-84c0-6cedfd38021c /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          0               5               5               0               b-0215465a-87a2-43ca-9353-b2fbe7cd252f /127.0.0.1      b'
  - 'billing         orders          4          0               5               5               0               b-0215465a-87a2-43ca-9353-b2fbe7cd252f /127.0.0.1      b'
  - 'billing         orders          5          0               5               5               0               b-0215465a-87a2-43ca-9353-b2fbe7cd252f /127.0.0.1      b'
  - 'billing         orders          0          0               5               5               0               c-ab073397-ff4e-4d40-84c0-6cedfd38021c /127.0.0.1      c'
  - 'billing         orders          1          0               5               5               0               c-ab073397-ff4e-4d40-84c0-6cedfd38021c /127.0.0.1      c'
  - 'billing         orders          2          0               5               5               0               c-ab073397-ff4e-4d40-84c0-6cedfd38021c /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-0215465a-87a2-43ca-9353-b2fbe7cd252f /127.0.0.1      b               3               '
  - 'billing         c-ab073397-ff4e-4d40-84c0-6cedfd38021c /127.0.0.1      c               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-0215465a-87a2-43ca-9353-b2fbe7cd252f /127.0.0.1      b               3               -               orders:3,4,5         -               -                   '
  - 'billing         c-ab073397-ff4e-4d40-84c0-6cedfd38021c /127.0.0.1      c               3               -               orders:0,1,2         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:27764  (1)      cooperative-sticky   Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:27764  (1)      cooperative-sticky   Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 46577
