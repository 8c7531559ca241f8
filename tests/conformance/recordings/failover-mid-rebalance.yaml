# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: d50c2a511b0dfadbd24dadd15ce641b83656123cd5c6246a189a8fee89d4c540
topic_ids: {orders: W_rak3AdS8ubZygn9yNUQA}
events:
- {at: 0, consumer: a, event: started}
- {at: 56, consumer: a, event: join}
- {at: 64, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 64, consumer: a, event: member-id-required, member: a-9efaf78b-b07e-49b7-90a8-6cb85ebc5490}
- {at: 64, consumer: a, event: join}
- {at: 1000, consumer: b, event: started}
- {at: 1035, consumer: b, event: join}
- {at: 1040, consumer: b, event: member-id-required, member: b-76d108dd-8027-400e-a0b4-e578544b8fb2}
- {at: 1040, consumer: b, event: join}
- {at: 6067, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6073, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-76d108dd-8027-400e-a0b4-e578544b8fb2}
- {at: 6074, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-9efaf78b-b07e-49b7-90a8-6cb85ebc5490}
- {at: 6077, group: billing, event: state, state: Stable, generation: 1}
- {at: 6088, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6090, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6107, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6130, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6136, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6182, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6182, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6187, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 8501, consumer: c, event: started}
- {at: 8556, consumer: c, event: join}
- {at: 8562, consumer: c, event: member-id-required, member: c-8a78795b-af2e-4e09-a947-bb5851cbe757}
- {at: 8563, consumer: c, event: join}
- {at: 8564, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 9084, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 9114, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 9114, consumer: a, event: join}
- {at: 9263, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 10852, consumer: a, event: join}
- {at: 10890, consumer: c, event: join}
- {at: 11148, consumer: a, event: join}
- {at: 11253, consumer: c, event: join}
- {at: 11592, consumer: a, event: join}
- {at: 11813, consumer: c, event: join}
- {at: 12405, consumer: a, event: join}
- {at: 12549, consumer: c, event: join}
- {at: 13413, consumer: a, event: join}
- {at: 13555, consumer: c, event: join}
- {at: 14015, group: billing, event: loaded, members: 2, broker: 3}
- {at: 14164, consumer: a, event: join}
- {at: 14180, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 14216, consumer: c, event: join}
- {at: 14230, consumer: c, event: join}
- {at: 14239, consumer: c, event: member-id-required, member: c-026a6e8c-5a15-4ab0-abf4-805f47532a27}
- {at: 14239, consumer: c, event: join}
- {at: 17587, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 17588, consumer: b, event: join}
- {at: 17592, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 17594, consumer: b, event: joined, generation: 2, assignor: range, role: follower, member: b-76d108dd-8027-400e-a0b4-e578544b8fb2}
- {at: 17597, consumer: c, event: joined, generation: 2, assignor: range, role: follower, member: c-026a6e8c-5a15-4ab0-abf4-805f47532a27}
- {at: 17598, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-9efaf78b-b07e-49b7-90a8-6cb85ebc5490}
- {at: 17603, group: billing, event: state, state: Stable, generation: 2}
- {at: 17610, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
- {at: 17610, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 17615, consumer: c, event: assigned, partitions: [orders-4, orders-5]}
commits:
- {at: 9113, until: 9113, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 17586, until: 17586, consumer: b, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 22625, until: 22625, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5}}
- {at: 22627, until: 22627, consumer: c, count: 1, offsets: {orders-4: 5, orders-5: 5}}
- {at: 22628, until: 22628, consumer: b, count: 1, offsets: {orders-2: 5, orders-3: 5}}
processed:
- {at: 6154, until: 6171, consumer: a, partition: orders-0, first: 0, end: 3}
- {at: 6167, until: 6176, consumer: b, partition: orders-3, first: 0, end: 2}
- {at: 6182, until: 6191, consumer: a, partition: orders-0, first: 3, end: 5}
- {at: 6187, until: 6206, consumer: b, partition: orders-3, first: 2, end: 5}
- {at: 6211, until: 6252, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 6222, until: 6262, consumer: b, partition: orders-4, first: 0, end: 5}
- {at: 6265, until: 6306, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 6276, until: 6316, consumer: b, partition: orders-5, first: 0, end: 5}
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
  - 'billing         orders          2          5               5               0               b-76d108dd-8027-400e-a0b4-e578544b8fb2 /127.0.0.1      b'
  - 'billing         orders          3          5               5               0               b-76d108dd-8027-400e-a0b4-e578544b8fb2 /127.0.0.1      b'
  - 'billing         orders          4          5               5               0               c-026a6e8c-5a15-4ab0-abf4-805f47532a27 /127.0.0.1      c'
  - 'billing         orders          5          5               5               0               c-026a6e8c-5a15-4ab0-abf4-805f47532a27 /127.0.0.1      c'
  - 'billing         orders          0          5               5               0               a-9efaf78b-b07e-49b7-90a8-6cb85ebc5490 /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               a-9efaf78b-b07e-49b7-90a8-6cb85ebc5490 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          2          0               5               5               0               b-76d108dd-8027-400e-a0b4-e578544b8fb2 /127.0.0.1      b'
  - 'billing         orders          3          0               5               5               0               b-76d108dd-8027-400e-a0b4-e578544b8fb2 /127.0.0.1      b'
  - 'billing         orders          4          0               5               5               0               c-026a6e8c-5a15-4ab0-abf4-805f47532a27 /127.0.0.1      c'
  - 'billing         orders          5          0               5               5               0               c-026a6e8c-5a15-4ab0-abf4-805f47532a27 /127.0.0.1      c'
  - 'billing         orders          0          0               5               5               0               a-9efaf78b-b07e-49b7-90a8-6cb85ebc5490 /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               a-9efaf78b-b07e-49b7-90a8-6cb85ebc5490 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-76d108dd-8027-400e-a0b4-e578544b8fb2 /127.0.0.1      b               2               '
  - 'billing         c-026a6e8c-5a15-4ab0-abf4-805f47532a27 /127.0.0.1      c               2               '
  - 'billing         a-9efaf78b-b07e-49b7-90a8-6cb85ebc5490 /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-76d108dd-8027-400e-a0b4-e578544b8fb2 /127.0.0.1      b               2               -               orders:2,3           -               -                   '
  - 'billing         c-026a6e8c-5a15-4ab0-abf4-805f47532a27 /127.0.0.1      c               2               -               orders:4,5           -               -                   '
  - 'billing         a-9efaf78b-b07e-49b7-90a8-6cb85ebc5490 /127.0.0.1      a               2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:25263  (3)      range                Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:25263  (3)      range                Stable               -               -                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 73935
