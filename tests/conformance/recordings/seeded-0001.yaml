# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 5b05fcf3e8379220f0a01a6b098a36ae0991f0b718b27fa9b3eb747a00ffe188
topic_ids: {orders: cWUMIZAFQ2GWXtJtK8RbBw}
events:
- {at: 0, consumer: a, event: started}
- {at: 78, consumer: a, event: join}
- {at: 89, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1300, consumer: b, event: started}
- {at: 1345, consumer: b, event: join}
- {at: 3100, consumer: c, event: started}
- {at: 3149, consumer: c, event: join}
- {at: 5087, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 5088, consumer: c, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: c-fdf43bc2-4fbe-4fec-a20c-005837d5eb71}
- {at: 5090, consumer: b, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: b-c2da9fdb-aa3f-4eb0-a6c9-058dd6a8b0c3}
- {at: 5091, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: leader, member: a-102bbb38-81ca-4dc9-8e97-8030aa2d7358}
- {at: 5109, group: billing, event: state, state: Stable, generation: 1}
- {at: 5114, consumer: a, event: assigned, partitions: [orders-0, orders-3, orders-6]}
- {at: 5115, consumer: b, event: assigned, partitions: [orders-1, orders-4, orders-7]}
- {at: 5120, consumer: c, event: assigned, partitions: [orders-2, orders-5]}
- {at: 5143, consumer: b, event: reset, partition: orders-7, offset: 0}
- {at: 5144, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 5144, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 5150, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 5150, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 5150, consumer: a, event: reset, partition: orders-6, offset: 0}
- {at: 5170, consumer: c, event: reset, partition: orders-2, offset: 0}
- {at: 5172, consumer: c, event: reset, partition: orders-5, offset: 0}
- {at: 10514, consumer: a, event: killed}
- {at: 16720, group: billing, event: expired, member: a-102bbb38-81ca-4dc9-8e97-8030aa2d7358}
- {at: 16720, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 17097, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 17120, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 17121, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 17121, consumer: b, event: join}
- {at: 17121, consumer: b, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: b-c2da9fdb-aa3f-4eb0-a6c9-058dd6a8b0c3}
- {at: 17124, consumer: c, event: join}
- {at: 17124, consumer: c, event: joined, generation: 2, assignor: cooperative-sticky, role: leader, member: c-fdf43bc2-4fbe-4fec-a20c-005837d5eb71}
- {at: 17134, group: billing, event: state, state: Stable, generation: 2}
- {at: 17135, consumer: b, event: assigned, partitions: [orders-0]}
- {at: 17139, consumer: c, event: assigned, partitions: [orders-3, orders-6]}
- {at: 19852, consumer: a, event: started}
- {at: 19925, consumer: a, event: join}
- {at: 19929, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 21130, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 21134, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 21142, consumer: b, event: join}
- {at: 21143, consumer: c, event: join}
- {at: 21144, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 21146, consumer: c, event: joined, generation: 3, assignor: cooperative-sticky, role: leader, member: c-fdf43bc2-4fbe-4fec-a20c-005837d5eb71}
- {at: 21147, consumer: a, event: joined, generation: 3, assignor: cooperative-sticky, role: follower, member: a-8cf644b5-9632-4d23-9eb0-03c037c04893}
- {at: 21148, consumer: b, event: joined, generation: 3, assignor: cooperative-sticky, role: follower, member: b-c2da9fdb-aa3f-4eb0-a6c9-058dd6a8b0c3}
- {at: 21152, group: billing, event: state, state: Stable, generation: 3}
- {at: 21157, consumer: c, event: revoked, partitions: [orders-6]}
- {at: 21157, consumer: c, event: assigned, partitions: []}
- {at: 21159, consumer: a, event: assigned, partitions: []}
- {at: 21161, consumer: b, event: revoked, partitions: [orders-7]}
- {at: 21161, consumer: b, event: assigned, partitions: []}
- {at: 21168, consumer: c, event: join}
- {at: 21169, group: billing, event: state, state: PreparingRebalance, generation: 3}
- {at: 21170, consumer: b, event: join}
- {at: 22452, consumer: d, event: started}
- {at: 22606, consumer: d, event: join}
- {at: 23160, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 23161, consumer: a, event: join}
- {at: 23173, group: billing, event: state, state: CompletingRebalance, generation: 4}
- {at: 23174, consumer: c, event: joined, generation: 4, assignor: cooperative-sticky, role: leader, member: c-fdf43bc2-4fbe-4fec-a20c-005837d5eb71}
- {at: 23179, consumer: b, event: joined, generation: 4, assignor: cooperative-sticky, role: follower, member: b-c2da9fdb-aa3f-4eb0-a6c9-058dd6a8b0c3}
- {at: 23179, consumer: d, event: joined, generation: 4, assignor: cooperative-sticky, role: follower, member: d-8ea4e24d-7768-4bfe-b7ce-41da386ddd19}
- {at: 23182, group: billing, event: state, state: Stable, generation: 4}
- {at: 23187, consumer: a, event: joined, generation: 4, assignor: cooperative-sticky, role: follower, member: a-8cf644b5-9632-4d23-9eb0-03c037c04893}
- {at: 23188, consumer: c, event: revoked, partitions: [orders-5]}
- {at: 23188, consumer: c, event: assigned, partitions: []}
- {at: 23192, consumer: d, event: assigned, partitions: [orders-7]}
- {at: 23196, consumer: b, event: revoked, partitions: [orders-4]}
- {at: 23196, consumer: b, event: assigned, partitions: []}
- {at: 23211, consumer: c, event: join}
- {at: 23223, group: billing, event: state, state: PreparingRebalance, generation: 4}
- {at: 23225, consumer: b, event: join}
- {at: 23227, consumer: a, event: assigned, partitions: [orders-6]}
- {at: 25181, consumer: d, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 25192, consumer: d, event: join}
- {at: 25196, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 25207, group: billing, event: state, state: CompletingRebalance, generation: 5}
- {at: 25208, consumer: a, event: join}
- {at: 25208, consumer: b, event: joined, generation: 5, assignor: cooperative-sticky, role: follower, member: b-c2da9fdb-aa3f-4eb0-a6c9-058dd6a8b0c3}
- {at: 25209, consumer: d, event: joined, generation: 5, assignor: cooperative-sticky, role: follower, member: d-8ea4e24d-7768-4bfe-b7ce-41da386ddd19}
- {at: 25210, consumer: c, event: joined, generation: 5, assignor: cooperative-sticky, role: leader, member: c-fdf43bc2-4fbe-4fec-a20c-005837d5eb71}
- {at: 25215, group: billing, event: state, state: Stable, generation: 5}
- {at: 25216, consumer: a, event: joined, generation: 5, assignor: cooperative-sticky, role: follower, member: a-8cf644b5-9632-4d23-9eb0-03c037c04893}
- {at: 25218, consumer: c, event: assigned, partitions: []}
- {at: 25219, consumer: b, event: assigned, partitions: []}
- {at: 25220, consumer: a, event: assigned, partitions: [orders-4]}
- {at: 25223, consumer: d, event: assigned, partitions: [orders-5]}
commits:
- {at: 6829, until: 6829, consumer: c, count: 1, offsets: {orders-2: 4, orders-5: 4}}
- {at: 6833, until: 6833, consumer: a, count: 1, offsets: {orders-0: 5, orders-3: 4, orders-6: 4}}
- {at: 6837, until: 6837, consumer: b, count: 1, offsets: {orders-1: 5, orders-4: 4, orders-7: 4}}
- {at: 8523, until: 8523, consumer: a, count: 1, offsets: {orders-0: 6, orders-3: 5, orders-6: 5}}
- {at: 8524, until: 8524, consumer: c, count: 1, offsets: {orders-2: 5, orders-5: 5}}
- {at: 8534, until: 8534, consumer: b, count: 1, offsets: {orders-1: 6, orders-4: 5, orders-7: 5}}
- {at: 10230, until: 10230, consumer: a, count: 1, offsets: {orders-0: 7, orders-3: 6, orders-6: 6}}
- {at: 10230, until: 10230, consumer: c, count: 1, offsets: {orders-2: 7, orders-5: 6}}
- {at: 10239, until: 10239, consumer: b, count: 1, offsets: {orders-1: 7, orders-4: 6, orders-7: 6}}
- {at: 11920, until: 11920, consumer: c, count: 1, offsets: {orders-2: 8, orders-5: 7}}
- {at: 11935, until: 11935, consumer: b, count: 1, offsets: {orders-1: 8, orders-4: 7, orders-7: 7}}
- {at: 13623, until: 13623, consumer: c, count: 1, offsets: {orders-2: 9, orders-5: 8}}
- {at: 13648, until: 13648, consumer: b, count: 1, offsets: {orders-1: 9, orders-4: 8, orders-7: 8}}
- {at: 15330, until: 15330, consumer: c, count: 1, offsets: {orders-2: 10, orders-5: 9}}
- {at: 15339, until: 15339, consumer: b, count: 1, offsets: {orders-1: 10, orders-4: 9, orders-7: 9}}
- {at: 17025, until: 17025, consumer: c, count: 1, offsets: {orders-2: 11, orders-5: 10}}
- {at: 17040, until: 17040, consumer: b, count: 1, offsets: {orders-1: 11, orders-4: 11, orders-7: 10}}
- {at: 17121, until: 17121, consumer: b, count: 1, offsets: {orders-1: 11, orders-4: 11, orders-7: 10}}
- {at: 17124, until: 17124, consumer: c, count: 1, offsets: {orders-2: 11, orders-5: 10}}
- {at: 18844, until: 18844, consumer: b, count: 1, offsets: {orders-0: 12, orders-1: 12, orders-4: 12, orders-7: 11}}
- {at: 18845, until: 18845, consumer: c, count: 1, offsets: {orders-2: 12, orders-3: 12, orders-5: 12, orders-6: 11}}
- {at: 20545, until: 20545, consumer: b, count: 1, offsets: {orders-0: 13, orders-1: 13, orders-4: 13, orders-7: 12}}
- {at: 20548, until: 20548, consumer: c, count: 1, offsets: {orders-2: 13, orders-3: 13, orders-5: 13, orders-6: 12}}
- {at: 21140, until: 21140, consumer: b, count: 1, offsets: {orders-0: 14, orders-1: 13, orders-4: 13, orders-7: 13}}
- {at: 21142, until: 21142, consumer: c, count: 1, offsets: {orders-2: 13, orders-3: 13, orders-5: 13, orders-6: 13}}
- {at: 21166, until: 21166, consumer: b, count: 1, offsets: {orders-0: 14, orders-1: 13, orders-4: 13}}
- {at: 21168, until: 21168, consumer: c, count: 1, offsets: {orders-2: 13, orders-3: 13, orders-5: 13}}
- {at: 23211, until: 23211, consumer: c, count: 1, offsets: {orders-2: 15, orders-3: 14}}
- {at: 23225, until: 23225, consumer: b, count: 1, offsets: {orders-0: 15, orders-1: 15}}
- {at: 24899, until: 24899, consumer: d, count: 1, offsets: {orders-7: 15}}
- {at: 24925, until: 24925, consumer: a, count: 1, offsets: {orders-6: 15}}
- {at: 25192, until: 25192, consumer: d, count: 1, offsets: {orders-7: 15}}
- {at: 25205, until: 25205, consumer: a, count: 1, offsets: {orders-6: 15}}
- {at: 26950, until: 26950, consumer: b, count: 1, offsets: {orders-0: 16, orders-1: 16}}
- {at: 26957, until: 26957, consumer: c, count: 1, offsets: {orders-2: 15, orders-3: 15}}
- {at: 26962, until: 26962, consumer: a, count: 1, offsets: {orders-4: 15, orders-6: 15}}
- {at: 26973, until: 26973, consumer: d, count: 1, offsets: {orders-5: 15, orders-7: 15}}
- {at: 28637, until: 28637, consumer: b, count: 1, offsets: {orders-0: 16, orders-1: 16}}
- {at: 28648, until: 28648, consumer: a, count: 1, offsets: {orders-4: 15, orders-6: 15}}
- {at: 28652, until: 28652, consumer: c, count: 1, offsets: {orders-2: 15, orders-3: 15}}
- {at: 28654, until: 28654, consumer: d, count: 1, offsets: {orders-5: 15, orders-7: 15}}
processed:
- {at: 5198, until: 9820, consumer: a, partition: orders-0, first: 0, end: 7}
- {at: 5202, until: 16020, consumer: b, partition: orders-7, first: 0, end: 10}
- {at: 5205, until: 16619, consumer: c, partition: orders-2, first: 0, end: 11}
- {at: 5217, until: 16419, consumer: b, partition: orders-1, first: 0, end: 11}
- {at: 5217, until: 10430, consumer: a, partition: orders-3, first: 0, end: 7}
- {at: 5221, until: 15616, consumer: c, partition: orders-5, first: 0, end: 10}
- {at: 5232, until: 17016, consumer: b, partition: orders-4, first: 0, end: 11}
- {at: 5232, until: 9421, consumer: a, partition: orders-6, first: 0, end: 6}
- {at: 17218, until: 20417, consumer: c, partition: orders-5, first: 10, end: 13}
- {at: 17621, until: 20819, consumer: b, partition: orders-7, first: 10, end: 13}
- {at: 17626, until: 21018, consumer: b, partition: orders-0, first: 7, end: 14}
- {at: 17731, until: 20030, consumer: c, partition: orders-3, first: 6, end: 13}
- {at: 17756, until: 20618, consumer: c, partition: orders-6, first: 6, end: 13}
- {at: 18021, until: 19615, consumer: b, partition: orders-1, first: 11, end: 13}
- {at: 18217, until: 19821, consumer: c, partition: orders-2, first: 11, end: 13}
- {at: 18616, until: 20224, consumer: b, partition: orders-4, first: 11, end: 13}
- {at: 21220, until: 22820, consumer: b, partition: orders-1, first: 13, end: 15}
- {at: 21427, until: 23029, consumer: c, partition: orders-2, first: 13, end: 15}
- {at: 21616, until: 21616, consumer: c, partition: orders-3, first: 13, end: 14}
- {at: 21817, until: 21817, consumer: b, partition: orders-4, first: 13, end: 14}
- {at: 22036, until: 22036, consumer: c, partition: orders-5, first: 13, end: 14}
- {at: 22628, until: 22628, consumer: b, partition: orders-0, first: 14, end: 15}
- {at: 23230, until: 23230, consumer: c, partition: orders-3, first: 14, end: 15}
- {at: 23289, until: 24016, consumer: d, partition: orders-7, first: 13, end: 15}
- {at: 23329, until: 23817, consumer: a, partition: orders-6, first: 13, end: 15}
- {at: 24217, until: 24217, consumer: b, partition: orders-0, first: 15, end: 16}
- {at: 24416, until: 24416, consumer: b, partition: orders-1, first: 15, end: 16}
- {at: 25843, until: 25848, consumer: a, partition: orders-4, first: 13, end: 15}
- {at: 26053, until: 26057, consumer: d, partition: orders-5, first: 13, end: 15}
log_start: {}
log_end: {orders-0: 16, orders-1: 16, orders-2: 15, orders-3: 15, orders-4: 15, orders-5: 15, orders-6: 15, orders-7: 15}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 16, orders-1: 16, orders-2: 15, orders-3: 15, orders-4: 15, orders-5: 15, orders-6: 15, orders-7: 15}, records: {processed: 122, duplicates: 3, duplicate_effects: 3, lost: 0, skipped: 0, pending: 0}, pace: 5}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          2          15              15              0               c-fdf43bc2-4fbe-4fec-a20c-005837d5eb71 /127.0.0.1      c'
  - 'billing         orders          3          15              15              0               c-fdf43bc2-4fbe-4fec-a20c-005837d5eb71 /127.0.0.1      c'
  - 'billing         orders          4          15              15              0               a-8cf644b5-9632-4d23-9eb0-03c037c04893 /127.0.0.1      a'
  - 'billing         orders          6          15              15              0               a-8cf644b5-9632-4d23-9eb0-03c037c04893 /127.0.0.1      a'
  - 'billing         orders          0          16              16              0               b-c2da9fdb-aa3f-4eb0-a6c9-058dd6a8b0c3 /127.0.0.1      b'
  - 'billing         orders          1          16              16              0               b-c2da9fdb-aa3f-4eb0-a6c9-058dd6a8b0c3 /127.0.0.1      b'
  - 'billing         orders          5          15              15              0               d-8ea4e24d-7768-4bfe-b7ce-41da386ddd19 /127.0.0.1      d'
  - 'billing         orders          7          15              15              0               d-8ea4e24d-7768-4bfe-b7ce-41da386ddd19 /127.0.0.1      d'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          2          0               15              15              0               c-fdf43bc2-4fbe-4fec-a20c-005837d5eb71 /127.0.0.1      c'
  - 'billing         orders          3          0               15              15              0               c-fdf43bc2-4fbe-4fec-a20c-005837d5eb71 /127.0.0.1      c'
  - 'billing         orders          4          0               15              15              0               a-8cf644b5-9632-4d23-9eb0-03c037c04893 /127.0.0.1      a'
  - 'billing         orders          6          0               15              15              0               a-8cf644b5-9632-4d23-9eb0-03c037c04893 /127.0.0.1      a'
  - 'billing         orders          0          0               16              16              0               b-c2da9fdb-aa3f-4eb0-a6c9-058dd6a8b0c3 /127.0.0.1      b'
  - 'billing         orders          1          0               16              16              0               b-c2da9fdb-aa3f-4eb0-a6c9-058dd6a8b0c3 /127.0.0.1      b'
  - 'billing         orders          5          0               15              15              0               d-8ea4e24d-7768-4bfe-b7ce-41da386ddd19 /127.0.0.1      d'
  - 'billing         orders          7          0               15              15              0               d-8ea4e24d-7768-4bfe-b7ce-41da386ddd19 /127.0.0.1      d'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         c-fdf43bc2-4fbe-4fec-a20c-005837d5eb71 c                 /127.0.0.1      c               2               '
  - 'billing         a-8cf644b5-9632-4d23-9eb0-03c037c04893 a                 /127.0.0.1      a               2               '
  - 'billing         b-c2da9fdb-aa3f-4eb0-a6c9-058dd6a8b0c3 b                 /127.0.0.1      b               2               '
  - 'billing         d-8ea4e24d-7768-4bfe-b7ce-41da386ddd19 d                 /127.0.0.1      d               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         c-fdf43bc2-4fbe-4fec-a20c-005837d5eb71 c                 /127.0.0.1      c               2               -               orders:2,3           -               -                   '
  - 'billing         a-8cf644b5-9632-4d23-9eb0-03c037c04893 a                 /127.0.0.1      a               2               -               orders:4,6           -               -                   '
  - 'billing         b-c2da9fdb-aa3f-4eb0-a6c9-058dd6a8b0c3 b                 /127.0.0.1      b               2               -               orders:0,1           -               -                   '
  - 'billing         d-8ea4e24d-7768-4bfe-b7ce-41da386ddd19 d                 /127.0.0.1      d               2               -               orders:5,7           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:27177  (1)      cooperative-sticky   Stable               4'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:27177  (1)      cooperative-sticky   Stable               -               -                         4'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 47860
