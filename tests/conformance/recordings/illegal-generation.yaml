# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: ac1a18dce173bba22205496973c93416d68591e9190f23d45ddf0225f24ed7a9
topic_ids: {orders: V5EdgawcSVaTdLRqRl5vZg}
events:
- {at: 0, consumer: a, event: started}
- {at: 83, consumer: a, event: join}
- {at: 97, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1001, consumer: b, event: started}
- {at: 1116, consumer: b, event: join}
- {at: 4096, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 4099, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-49f7fefd-1da4-4ecb-8a06-35ccf453d6ce}
- {at: 4103, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-3452a304-ade2-4c3e-b7ad-9abd1e102e7f}
- {at: 4113, group: billing, event: state, state: Stable, generation: 1}
- {at: 4130, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 4167, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 4171, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 4172, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 4172, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 4202, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 4202, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 4202, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 9401, consumer: c, event: started}
- {at: 9492, consumer: c, event: join}
- {at: 9497, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 10126, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 10145, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 10145, consumer: a, event: join}
- {at: 13499, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 13502, consumer: c, event: joined, generation: 2, assignor: range, role: follower, member: c-e3bb45b5-cd18-465b-89c7-c9f11c167b2e}
- {at: 13502, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-3452a304-ade2-4c3e-b7ad-9abd1e102e7f}
- {at: 13508, group: billing, event: state, state: Stable, generation: 2}
- {at: 13512, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 13517, consumer: c, event: assigned, partitions: [orders-4, orders-5]}
- {at: 13555, consumer: c, event: reset, partition: orders-4, offset: 0}
- {at: 13555, consumer: c, event: reset, partition: orders-5, offset: 0}
- {at: 15648, consumer: b, event: heartbeat-error, error: ILLEGAL_GENERATION}
- {at: 15649, consumer: b, event: lost, partitions: [orders-3, orders-4, orders-5]}
- {at: 15651, consumer: b, event: join}
- {at: 15663, consumer: b, event: joined, generation: 2, assignor: range, role: follower, member: b-49f7fefd-1da4-4ecb-8a06-35ccf453d6ce}
- {at: 15670, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
- {at: 15912, consumer: b, event: reset, partition: orders-3, offset: 0}
commits:
- {at: 9152, until: 9152, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 10142, until: 10142, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 18538, until: 18538, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5}}
- {at: 18542, until: 18542, consumer: c, count: 1, offsets: {orders-4: 5, orders-5: 5}}
- {at: 20703, until: 20703, consumer: b, count: 1, offsets: {orders-2: 5, orders-3: 5}}
processed:
- {at: 4226, until: 4266, consumer: b, partition: orders-3, first: 0, end: 5}
- {at: 4252, until: 4292, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 4275, until: 4315, consumer: b, partition: orders-4, first: 0, end: 5}
- {at: 4304, until: 4343, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 4325, until: 4368, consumer: b, partition: orders-5, first: 0, end: 5}
- {at: 4352, until: 4396, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 13588, until: 13629, consumer: c, partition: orders-4, first: 0, end: 5}
- {at: 13638, until: 13678, consumer: c, partition: orders-5, first: 0, end: 5}
- {at: 15934, until: 15974, consumer: b, partition: orders-3, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}, records: {processed: 30, duplicates: 15, duplicate_effects: 15, lost: 0, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          4          5               5               0               c-e3bb45b5-cd18-465b-89c7-c9f11c167b2e /127.0.0.1      c'
  - 'billing         orders          5          5               5               0               c-e3bb45b5-cd18-465b-89c7-c9f11c167b2e /127.0.0.1      c'
  - 'billing         orders          2          5               5               0               b-49f7fefd-1da4-4ecb-8a06-35ccf453d6ce /127.0.0.1      b'
  - 'billing         orders          3          5               5               0               b-49f7fefd-1da4-4ecb-8a06-35ccf453d6ce /127.0.0.1      b'
  - 'billing         orders          0          5               5               0               a-3452a304-ade2-4c3e-b7ad-9abd1e102e7f /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               a-3452a304-ade2-4c3e-b7ad-9abd1e102e7f /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          4          0               5               5               0               c-e3bb45b5-cd18-465b-89c7-c9f11c167b2e /127.0.0.1      c'
  - 'billing         orders          5          0               5               5               0               c-e3bb45b5-cd18-465b-89c7-c9f11c167b2e /127.0.0.1      c'
  - 'billing         orders          2          0               5               5               0               b-49f7fefd-1da4-4ecb-8a06-35ccf453d6ce /127.0.0.1      b'
  - 'billing         orders          3          0               5               5               0               b-49f7fefd-1da4-4ecb-8a06-35ccf453d6ce /127.0.0.1      b'
  - 'billing         orders          0          0               5               5               0               a-3452a304-ade2-4c3e-b7ad-9abd1e102e7f /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               a-3452a304-ade2-4c3e-b7ad-9abd1e102e7f /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         c-e3bb45b5-cd18-465b-89c7-c9f11c167b2e c                 /127.0.0.1      c               2               '
  - 'billing         b-49f7fefd-1da4-4ecb-8a06-35ccf453d6ce b                 /127.0.0.1      b               2               '
  - 'billing         a-3452a304-ade2-4c3e-b7ad-9abd1e102e7f a                 /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         c-e3bb45b5-cd18-465b-89c7-c9f11c167b2e c                 /127.0.0.1      c               2               -               orders:4,5           -               -                   '
  - 'billing         b-49f7fefd-1da4-4ecb-8a06-35ccf453d6ce b                 /127.0.0.1      b               2               -               orders:2,3           -               -                   '
  - 'billing         a-3452a304-ade2-4c3e-b7ad-9abd1e102e7f a                 /127.0.0.1      a               2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:29451  (1)      range                Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:29451  (1)      range                Stable               -               -                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 35739
