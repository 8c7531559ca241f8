# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 7f57f4b0b8fe3231c3479ba27dbff3fb7272d4c48a2e3cb7f8421d001e2aad6b
events:
- {at: 0, consumer: a, event: started}
- {at: 140, consumer: a, event: join}
- {at: 164, consumer: a, event: member-id-required, member: a-ab0dc371-108e-41d3-a515-96577f523026}
- {at: 164, consumer: a, event: join}
- {at: 168, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1003, consumer: b, event: started}
- {at: 1136, consumer: b, event: join}
- {at: 1163, consumer: b, event: member-id-required, member: b-fecb89e1-4c58-40e0-b0ee-ab0b2ef05383}
- {at: 1168, consumer: b, event: join}
- {at: 6175, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6180, consumer: b, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: b-fecb89e1-4c58-40e0-b0ee-ab0b2ef05383}
- {at: 6191, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: leader, member: a-ab0dc371-108e-41d3-a515-96577f523026}
- {at: 6229, group: billing, event: state, state: Stable, generation: 1}
- {at: 6244, consumer: b, event: assigned, partitions: [orders-1, orders-3, orders-5]}
- {at: 6250, consumer: a, event: assigned, partitions: [orders-0, orders-2, orders-4]}
- {at: 6302, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6304, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6304, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 6317, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6317, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6317, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 8550, consumer: c, event: started}
- {at: 8649, consumer: c, event: join}
- {at: 8660, consumer: c, event: member-id-required, member: c-8056815e-453e-4622-b2b8-b84f827f79c4}
- {at: 8661, consumer: c, event: join}
- {at: 8671, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 9244, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 9288, consumer: a, event: join}
- {at: 9379, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 12587, consumer: b, event: join}
- {at: 12592, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 12593, consumer: b, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: b-fecb89e1-4c58-40e0-b0ee-ab0b2ef05383}
- {at: 12598, consumer: c, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: c-8056815e-453e-4622-b2b8-b84f827f79c4}
- {at: 12599, consumer: a, event: joined, generation: 2, assignor: cooperative-sticky, role: leader, member: a-ab0dc371-108e-41d3-a515-96577f523026}
- {at: 12611, group: billing, event: state, state: Stable, generation: 2}
- {at: 12627, consumer: b, event: revoked, partitions: [orders-5]}
- {at: 12632, consumer: a, event: revoked, partitions: [orders-4]}
- {at: 12640, consumer: c, event: assigned, partitions: []}
- {at: 12662, consumer: b, event: assigned, partitions: []}
- {at: 12671, consumer: a, event: assigned, partitions: []}
- {at: 12699, consumer: a, event: join}
- {at: 12702, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 12707, consumer: b, event: join}
- {at: 13602, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 13607, consumer: c, event: join}
- {at: 13612, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 13614, consumer: c, event: joined, generation: 3, assignor: cooperative-sticky, role: follower, member: c-8056815e-453e-4622-b2b8-b84f827f79c4}
- {at: 13614, consumer: a, event: joined, generation: 3, assignor: cooperative-sticky, role: leader, member: a-ab0dc371-108e-41d3-a515-96577f523026}
- {at: 13618, consumer: b, event: joined, generation: 3, assignor: cooperative-sticky, role: follower, member: b-fecb89e1-4c58-40e0-b0ee-ab0b2ef05383}
- {at: 13631, group: billing, event: state, state: Stable, generation: 3}
- {at: 13643, consumer: c, event: assigned, partitions: [orders-4, orders-5]}
- {at: 13643, consumer: a, event: assigned, partitions: []}
- {at: 13643, consumer: b, event: assigned, partitions: []}
commits:
- {at: 9287, until: 9287, consumer: a, count: 1, offsets: {orders-0: 0, orders-2: 0, orders-4: 0}}
- {at: 12578, until: 12578, consumer: b, count: 1, offsets: {orders-1: 0, orders-3: 0, orders-5: 0}}
- {at: 12662, until: 12662, consumer: b, count: 1, offsets: {orders-1: 0, orders-3: 0, orders-5: 0}}
- {at: 12666, until: 12666, consumer: a, count: 1, offsets: {orders-0: 10, orders-2: 0, orders-4: 30}}
- {at: 12691, until: 12691, consumer: a, count: 1, offsets: {orders-0: 10, orders-2: 0}}
- {at: 12699, until: 12699, consumer: b, count: 1, offsets: {orders-1: 0, orders-3: 0}}
- {at: 18667, until: 18667, consumer: a, count: 1, offsets: {orders-0: 10, orders-2: 0}}
- {at: 18670, until: 18670, consumer: c, count: 1, offsets: {orders-4: 30, orders-5: 0}}
- {at: 18676, until: 18676, consumer: b, count: 1, offsets: {orders-1: 0, orders-3: 0}}
processed:
- {at: 10101, until: 10383, consumer: a, partition: orders-4, first: 0, end: 30}
- {at: 11115, until: 11209, consumer: a, partition: orders-0, first: 0, end: 10}
log_end: {orders-0: 10, orders-1: 0, orders-2: 0, orders-3: 0, orders-4: 30, orders-5: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 10, orders-1: 0, orders-2: 0, orders-3: 0, orders-4: 30, orders-5: 0}, records: {processed: 40, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          1          0               0               0               b-fecb89e1-4c58-40e0-b0ee-ab0b2ef05383 /127.0.0.1      b'
  - 'billing         orders          3          0               0               0               b-fecb89e1-4c58-40e0-b0ee-ab0b2ef05383 /127.0.0.1      b'
  - 'billing         orders          4          30              30              0               c-8056815e-453e-4622-b2b8-b84f827f79c4 /127.0.0.1      c'
  - 'billing         orders          5          0               0               0               c-8056815e-453e-4622-b2b8-b84f827f79c4 /127.0.0.1      c'
  - 'billing         orders          0          10              10              0               a-ab0dc371-108e-41d3-a515-96577f523026 /127.0.0.1      a'
  - 'billing         orders          2          0               0               0               a-ab0dc371-108e-41d3-a515-96577f523026 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          1          -               0               0               0               b-fecb89e1-4c58-40e0-b0ee-ab0b2ef05383 /127.0.0.1      b'
  - 'billing         orders          3          -               0               0               0               b-fecb89e1-4c58-40e0-b0ee-ab0b2ef05383 /127.0.0.1      b'
  - 'billing         orders          4          0               30              30              0               c-8056815e-453e-4622-b2b8-b84f827f79c4 /127.0.0.1      c'
  - 'billing         orders          5          -               0               0               0               c-8056815e-453e-4622-b2b8-b84f827f79c4 /127.0.0.1      c'
  - 'billing         orders          0          0               10              10              0               a-ab0dc371-108e-41d3-a515-96577f523026 /127.0.0.1      a'
  - 'billing         orders          2          -               0               0               0               a-ab0dc371-108e-41d3-a515-96577f523026 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-fecb89e1-4c58-40e0-b0ee-ab0b2ef05383 /127.0.0.1      b               2               '
  - 'billing         c-8056815e-453e-4622-b2b8-b84f827f79c4 /127.0.0.1      c               2               '
  - 'billing         a-ab0dc371-108e-41d3-a515-96577f523026 /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-fecb89e1-4c58-40e0-b0ee-ab0b2ef05383 /127.0.0.1      b               2               -               orders:1,3           -               -                   '
  - 'billing         c-8056815e-453e-4622-b2b8-b84f827f79c4 /127.0.0.1      c               2               -               orders:4,5           -               -                   '
  - 'billing         a-ab0dc371-108e-41d3-a515-96577f523026 /127.0.0.1      a               2               -               orders:0,2           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:29391  (1)      cooperative-sticky   Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:29391  (1)      cooperative-sticky   Stable               -               -                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 39962
