# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 4a0447657f093f7c2e34a7dce597bbf4b2663ad71c8148e13507e2389b4e60b0
librdkafka: 2.16.0
topic_ids: {orders: b5SHYFefRD2tZIYz9QLPHA}
events:
- {at: 3, consumer: a, event: started}
- {at: 87, consumer: a, event: join}
- {at: 94, consumer: a, event: member-id-required, member: a-4cf60137-9d13-413c-9019-4b20dd118390}
- {at: 96, consumer: a, event: join}
- {at: 101, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 503, consumer: b, event: started}
- {at: 568, consumer: b, event: join}
- {at: 571, consumer: b, event: member-id-required, member: b-e6d10d10-8ddd-42a4-87d6-1f5904d95fad}
- {at: 572, consumer: b, event: join}
- {at: 6111, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6114, consumer: b, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: b-e6d10d10-8ddd-42a4-87d6-1f5904d95fad}
- {at: 6114, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: leader, member: a-4cf60137-9d13-413c-9019-4b20dd118390}
- {at: 6119, group: billing, event: state, state: Stable, generation: 1}
- {at: 6123, consumer: a, event: assigned, partitions: [orders-0, orders-2, orders-4]}
- {at: 6127, consumer: b, event: assigned, partitions: [orders-1, orders-3, orders-5]}
- {at: 6237, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 6245, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 6246, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6247, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6249, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6249, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 8400, consumer: c, event: started}
- {at: 8470, consumer: c, event: join}
- {at: 8471, consumer: c, event: member-id-required, member: c-edeb1461-5137-4eac-9648-98d5f6ed693f}
- {at: 8472, consumer: c, event: join}
- {at: 8473, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 9130, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 9150, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 9150, consumer: c, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: c-edeb1461-5137-4eac-9648-98d5f6ed693f}
- {at: 9150, consumer: a, event: join}
- {at: 9151, consumer: a, event: joined, generation: 2, assignor: cooperative-sticky, role: leader, member: a-4cf60137-9d13-413c-9019-4b20dd118390}
- {at: 9151, consumer: c, event: assigned, partitions: []}
- {at: 9154, consumer: a, event: revoked, partitions: [orders-0]}
- {at: 9155, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 9156, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 9156, group: billing, event: state, state: Stable, generation: 2}
- {at: 9156, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 9156, consumer: b, event: join}
- {at: 9156, consumer: b, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: b-e6d10d10-8ddd-42a4-87d6-1f5904d95fad}
- {at: 9158, consumer: b, event: revoked, partitions: [orders-1]}
- {at: 9164, consumer: a, event: assigned, partitions: []}
- {at: 9167, consumer: a, event: join}
- {at: 9167, consumer: b, event: assigned, partitions: []}
- {at: 9169, consumer: b, event: join}
- {at: 9645, consumer: c, event: join}
- {at: 9647, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 9648, consumer: a, event: joined, generation: 3, assignor: cooperative-sticky, role: leader, member: a-4cf60137-9d13-413c-9019-4b20dd118390}
- {at: 9649, consumer: b, event: joined, generation: 3, assignor: cooperative-sticky, role: follower, member: b-e6d10d10-8ddd-42a4-87d6-1f5904d95fad}
- {at: 9650, consumer: c, event: joined, generation: 3, assignor: cooperative-sticky, role: follower, member: c-edeb1461-5137-4eac-9648-98d5f6ed693f}
- {at: 9651, group: billing, event: state, state: Stable, generation: 3}
- {at: 9653, consumer: c, event: assigned, partitions: [orders-0, orders-1]}
- {at: 9655, consumer: b, event: assigned, partitions: []}
- {at: 9656, consumer: a, event: assigned, partitions: []}
- {at: 9760, consumer: c, event: reset, partition: orders-1, offset: 0}
- {at: 9761, consumer: c, event: reset, partition: orders-0, offset: 0}
- {at: 13405, consumer: a, event: killed}
- {at: 19660, group: billing, event: expired, member: a-4cf60137-9d13-413c-9019-4b20dd118390}
- {at: 19661, group: billing, event: state, state: PreparingRebalance, generation: 3}
- {at: 20163, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 20164, consumer: c, event: join}
- {at: 20165, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 20166, consumer: b, event: join}
- {at: 20166, group: billing, event: state, state: CompletingRebalance, generation: 4}
- {at: 20168, consumer: b, event: joined, generation: 4, assignor: cooperative-sticky, role: leader, member: b-e6d10d10-8ddd-42a4-87d6-1f5904d95fad}
- {at: 20169, consumer: c, event: joined, generation: 4, assignor: cooperative-sticky, role: follower, member: c-edeb1461-5137-4eac-9648-98d5f6ed693f}
- {at: 20171, group: billing, event: state, state: Stable, generation: 4}
- {at: 20175, consumer: b, event: assigned, partitions: [orders-4]}
- {at: 20179, consumer: c, event: assigned, partitions: [orders-2]}
- {at: 20315, consumer: c, event: reset, partition: orders-2, offset: 0}
- {at: 20378, consumer: b, event: reset, partition: orders-4, offset: 0}
commits: []
processed: []
log_start: {}
log_end: {orders-0: 0, orders-1: 0, orders-2: 0, orders-3: 0, orders-4: 0, orders-5: 0}
groups:
- {group: billing, coordinator: 1, committed: {}, records: {processed: 0, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 0}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          -               0               -               b-e6d10d10-8ddd-42a4-87d6-1f5904d95fad /127.0.0.1      b'
  - 'billing         orders          4          -               0               -               b-e6d10d10-8ddd-42a4-87d6-1f5904d95fad /127.0.0.1      b'
  - 'billing         orders          5          -               0               -               b-e6d10d10-8ddd-42a4-87d6-1f5904d95fad /127.0.0.1      b'
  - 'billing         orders          0          -               0               -               c-edeb1461-5137-4eac-9648-98d5f6ed693f /127.0.0.1      c'
  - 'billing         orders          1          -               0               -               c-edeb1461-5137-4eac-9648-98d5f6ed693f /127.0.0.1      c'
  - 'billing         orders          2          -               0               -               c-edeb1461-5137-4eac-9648-98d5f6ed693f /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          -               -               0               -               b-e6d10d10-8ddd-42a4-87d6-1f5904d95fad /127.0.0.1      b'
  - 'billing         orders          4          -               -               0               -               b-e6d10d10-8ddd-42a4-87d6-1f5904d95fad /127.0.0.1      b'
  - 'billing         orders          5          -               -               0               -               b-e6d10d10-8ddd-42a4-87d6-1f5904d95fad /127.0.0.1      b'
  - 'billing         orders          0          -               -               0               -               c-edeb1461-5137-4eac-9648-98d5f6ed693f /127.0.0.1      c'
  - 'billing         orders          1          -               -               0               -               c-edeb1461-5137-4eac-9648-98d5f6ed693f /127.0.0.1      c'
  - 'billing         orders          2          -               -               0               -               c-edeb1461-5137-4eac-9648-98d5f6ed693f /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-e6d10d10-8ddd-42a4-87d6-1f5904d95fad /127.0.0.1      b               3               '
  - 'billing         c-edeb1461-5137-4eac-9648-98d5f6ed693f /127.0.0.1      c               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-e6d10d10-8ddd-42a4-87d6-1f5904d95fad /127.0.0.1      b               3               -               orders:3,4,5         -               -                   '
  - 'billing         c-edeb1461-5137-4eac-9648-98d5f6ed693f /127.0.0.1      c               3               -               orders:0,1,2         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:26476  (1)      cooperative-sticky   Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:26476  (1)      cooperative-sticky   Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 30712
