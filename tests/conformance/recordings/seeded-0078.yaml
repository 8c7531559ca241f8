# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 1bc10b0e03ab69774e58648edf53d8e13cd253415a31cff67470e6a2e1be7fc1
topic_ids: {orders: Iv_hOw1vRvCIirYP7jU9SQ}
events:
- {at: 1, consumer: a, event: started}
- {at: 83, consumer: a, event: join}
- {at: 120, consumer: a, event: member-id-required, member: a-d6465d33-c66c-4cde-9deb-7009785d8e72}
- {at: 120, consumer: a, event: join}
- {at: 125, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1400, consumer: b, event: started}
- {at: 1438, consumer: b, event: join}
- {at: 1472, consumer: b, event: member-id-required, member: b-10fc1164-360b-47eb-b421-a3e81a52b8bf}
- {at: 1472, consumer: b, event: join}
- {at: 3003, consumer: c, event: started}
- {at: 3188, consumer: c, event: join}
- {at: 3230, consumer: c, event: member-id-required, member: c-a767a88c-7dc7-45f3-8428-548f9e9785c5}
- {at: 3233, consumer: c, event: join}
- {at: 8121, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 8123, consumer: a, event: joined, generation: 1, assignor: sticky, role: leader, member: a-d6465d33-c66c-4cde-9deb-7009785d8e72}
- {at: 8128, consumer: c, event: joined, generation: 1, assignor: sticky, role: follower, member: c-a767a88c-7dc7-45f3-8428-548f9e9785c5}
- {at: 8128, consumer: b, event: joined, generation: 1, assignor: sticky, role: follower, member: b-10fc1164-360b-47eb-b421-a3e81a52b8bf}
- {at: 8153, group: billing, event: state, state: Stable, generation: 1}
- {at: 8159, consumer: b, event: assigned, partitions: [orders-1, orders-4]}
- {at: 8166, consumer: c, event: assigned, partitions: [orders-2, orders-5]}
- {at: 8169, consumer: a, event: assigned, partitions: [orders-0, orders-3, orders-6]}
- {at: 8188, consumer: a, event: reset, partition: orders-0, offset: 20}
- {at: 8190, consumer: a, event: reset, partition: orders-3, offset: 20}
- {at: 8191, consumer: c, event: reset, partition: orders-2, offset: 20}
- {at: 8191, consumer: c, event: reset, partition: orders-5, offset: 20}
- {at: 8193, consumer: a, event: reset, partition: orders-6, offset: 20}
- {at: 8199, consumer: b, event: reset, partition: orders-1, offset: 20}
- {at: 8199, consumer: b, event: reset, partition: orders-4, offset: 20}
- {at: 11201, consumer: d, event: started}
- {at: 11240, consumer: d, event: join}
- {at: 11275, consumer: d, event: member-id-required, member: d-9b2f365c-b6e7-4eeb-9101-48d0aa29a233}
- {at: 11277, consumer: d, event: join}
- {at: 11279, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 12137, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 12170, consumer: a, event: revoked, partitions: [orders-0, orders-3, orders-6]}
- {at: 12170, consumer: a, event: join}
- {at: 12170, consumer: a, event: joined, generation: 2, assignor: sticky, role: leader, member: a-d6465d33-c66c-4cde-9deb-7009785d8e72}
- {at: 12176, consumer: d, event: joined, generation: 2, assignor: sticky, role: follower, member: d-9b2f365c-b6e7-4eeb-9101-48d0aa29a233}
- {at: 12177, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 12177, group: billing, event: state, state: Stable, generation: 2}
- {at: 12177, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 12177, consumer: b, event: revoked, partitions: [orders-1, orders-4]}
- {at: 12177, consumer: b, event: join}
- {at: 12179, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 12179, consumer: c, event: revoked, partitions: [orders-2, orders-5]}
- {at: 12179, consumer: c, event: join}
- {at: 12179, consumer: c, event: joined, generation: 2, assignor: sticky, role: follower, member: c-a767a88c-7dc7-45f3-8428-548f9e9785c5}
- {at: 12182, consumer: a, event: assigned, partitions: [orders-0, orders-3]}
- {at: 12183, consumer: b, event: joined, generation: 2, assignor: sticky, role: follower, member: b-10fc1164-360b-47eb-b421-a3e81a52b8bf}
- {at: 12191, consumer: d, event: assigned, partitions: [orders-6]}
- {at: 12204, consumer: b, event: assigned, partitions: [orders-1, orders-4]}
- {at: 12206, consumer: c, event: assigned, partitions: [orders-2, orders-5]}
- {at: 12219, consumer: d, event: reset, partition: orders-6, offset: 20}
- {at: 12264, consumer: a, event: reset, partition: orders-0, offset: 20}
- {at: 12265, consumer: c, event: reset, partition: orders-2, offset: 20}
- {at: 12266, consumer: c, event: reset, partition: orders-5, offset: 20}
- {at: 12266, consumer: a, event: reset, partition: orders-3, offset: 20}
- {at: 12288, consumer: b, event: reset, partition: orders-1, offset: 20}
- {at: 12288, consumer: b, event: reset, partition: orders-4, offset: 20}
- {at: 15111, consumer: e, event: started}
- {at: 15384, consumer: e, event: join}
- {at: 15474, consumer: e, event: member-id-required, member: e-f5978158-e30a-4b99-ab5e-3a022ad0afe4}
- {at: 15479, consumer: e, event: join}
- {at: 15484, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 16179, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 16182, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 16184, consumer: a, event: revoked, partitions: [orders-0, orders-3]}
- {at: 16184, consumer: a, event: join}
- {at: 16185, consumer: c, event: revoked, partitions: [orders-2, orders-5]}
- {at: 16194, consumer: c, event: join}
- {at: 16203, consumer: d, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 16207, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 16207, consumer: b, event: revoked, partitions: [orders-1, orders-4]}
- {at: 16207, consumer: b, event: join}
- {at: 16222, consumer: d, event: revoked, partitions: [orders-6]}
- {at: 16222, consumer: d, event: join}
- {at: 16235, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 16236, consumer: e, event: joined, generation: 3, assignor: sticky, role: follower, member: e-f5978158-e30a-4b99-ab5e-3a022ad0afe4}
- {at: 16244, consumer: c, event: joined, generation: 3, assignor: sticky, role: follower, member: c-a767a88c-7dc7-45f3-8428-548f9e9785c5}
- {at: 16246, consumer: a, event: joined, generation: 3, assignor: sticky, role: leader, member: a-d6465d33-c66c-4cde-9deb-7009785d8e72}
- {at: 16251, consumer: d, event: joined, generation: 3, assignor: sticky, role: follower, member: d-9b2f365c-b6e7-4eeb-9101-48d0aa29a233}
- {at: 16253, consumer: b, event: joined, generation: 3, assignor: sticky, role: follower, member: b-10fc1164-360b-47eb-b421-a3e81a52b8bf}
- {at: 16282, group: billing, event: state, state: Stable, generation: 3}
- {at: 16308, consumer: a, event: assigned, partitions: [orders-0, orders-3]}
- {at: 16312, consumer: e, event: assigned, partitions: [orders-4]}
- {at: 16315, consumer: d, event: assigned, partitions: [orders-6]}
- {at: 16322, consumer: c, event: assigned, partitions: [orders-2, orders-5]}
- {at: 16341, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 16365, consumer: d, event: reset, partition: orders-6, offset: 20}
- {at: 16383, consumer: a, event: reset, partition: orders-0, offset: 20}
- {at: 16383, consumer: a, event: reset, partition: orders-3, offset: 20}
- {at: 16415, consumer: b, event: reset, partition: orders-1, offset: 20}
- {at: 16423, consumer: e, event: reset, partition: orders-4, offset: 20}
- {at: 16430, consumer: c, event: reset, partition: orders-2, offset: 20}
- {at: 16440, consumer: c, event: reset, partition: orders-5, offset: 20}
commits:
- {at: 19590, until: 19842, consumer: c, count: 11, offsets: {orders-5: 25}}
- {at: 19592, until: 19731, consumer: e, count: 6, offsets: {orders-4: 26}}
- {at: 19597, until: 19882, consumer: a, count: 12, offsets: {orders-3: 26}}
- {at: 19602, until: 19741, consumer: b, count: 6, offsets: {orders-1: 26}}
- {at: 19603, until: 19719, consumer: d, count: 5, offsets: {orders-6: 25}}
processed:
- {at: 19580, until: 19717, consumer: c, partition: orders-2, first: 20, end: 26}
- {at: 19582, until: 19724, consumer: e, partition: orders-4, first: 20, end: 26}
- {at: 19593, until: 19727, consumer: a, partition: orders-0, first: 20, end: 26}
- {at: 19593, until: 19713, consumer: d, partition: orders-6, first: 20, end: 25}
- {at: 19594, until: 19736, consumer: b, partition: orders-1, first: 20, end: 26}
- {at: 19742, until: 19839, consumer: c, partition: orders-5, first: 20, end: 25}
- {at: 19754, until: 19878, consumer: a, partition: orders-3, first: 20, end: 26}
log_start: {}
log_end: {orders-0: 26, orders-1: 26, orders-2: 26, orders-3: 26, orders-4: 26, orders-5: 25, orders-6: 25}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 26, orders-1: 26, orders-2: 26, orders-3: 26, orders-4: 26, orders-5: 25, orders-6: 25}, records: {processed: 40, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 140, pending: 0}, pace: 40}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          26              26              0               a-d6465d33-c66c-4cde-9deb-7009785d8e72 /127.0.0.1      a'
  - 'billing         orders          3          26              26              0               a-d6465d33-c66c-4cde-9deb-7009785d8e72 /127.0.0.1      a'
  - 'billing         orders          2          26              26              0               c-a767a88c-7dc7-45f3-8428-548f9e9785c5 /127.0.0.1      c'
  - 'billing         orders          5          25              25              0               c-a767a88c-7dc7-45f3-8428-548f9e9785c5 /127.0.0.1      c'
  - 'billing         orders          6          25              25              0               d-9b2f365c-b6e7-4eeb-9101-48d0aa29a233 /127.0.0.1      d'
  - 'billing         orders          4          26              26              0               e-f5978158-e30a-4b99-ab5e-3a022ad0afe4 /127.0.0.1      e'
  - 'billing         orders          1          26              26              0               b-10fc1164-360b-47eb-b421-a3e81a52b8bf /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          -               26              26              0               a-d6465d33-c66c-4cde-9deb-7009785d8e72 /127.0.0.1      a'
  - 'billing         orders          3          -               26              26              0               a-d6465d33-c66c-4cde-9deb-7009785d8e72 /127.0.0.1      a'
  - 'billing         orders          2          -               26              26              0               c-a767a88c-7dc7-45f3-8428-548f9e9785c5 /127.0.0.1      c'
  - 'billing         orders          5          -               25              25              0               c-a767a88c-7dc7-45f3-8428-548f9e9785c5 /127.0.0.1      c'
  - 'billing         orders          6          -               25              25              0               d-9b2f365c-b6e7-4eeb-9101-48d0aa29a233 /127.0.0.1      d'
  - 'billing         orders          4          -               26              26              0               e-f5978158-e30a-4b99-ab5e-3a022ad0afe4 /127.0.0.1      e'
  - 'billing         orders          1          -               26              26              0               b-10fc1164-360b-47eb-b421-a3e81a52b8bf /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         d-9b2f365c-b6e7-4eeb-9101-48d0aa29a233 /127.0.0.1      d               1               '
  - 'billing         a-d6465d33-c66c-4cde-9deb-7009785d8e72 /127.0.0.1      a               2               '
  - 'billing         c-a767a88c-7dc7-45f3-8428-548f9e9785c5 /127.0.0.1      c               2               '
  - 'billing         e-f5978158-e30a-4b99-ab5e-3a022ad0afe4 /127.0.0.1      e               1               '
  - 'billing         b-10fc1164-360b-47eb-b421-a3e81a52b8bf /127.0.0.1      b               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         d-9b2f365c-b6e7-4eeb-9101-48d0aa29a233 /127.0.0.1      d               1               -               orders:6             -               -                   '
  - 'billing         a-d6465d33-c66c-4cde-9deb-7009785d8e72 /127.0.0.1      a               2               -               orders:0,3           -               -                   '
  - 'billing         c-a767a88c-7dc7-45f3-8428-548f9e9785c5 /127.0.0.1      c               2               -               orders:2,5           -               -                   '
  - 'billing         e-f5978158-e30a-4b99-ab5e-3a022ad0afe4 /127.0.0.1      e               1               -               orders:4             -               -                   '
  - 'billing         b-10fc1164-360b-47eb-b421-a3e81a52b8bf /127.0.0.1      b               1               -               orders:1             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:27793  (1)      sticky               Stable               5'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:27793  (1)      sticky               Stable               -               -                         5'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 36328
