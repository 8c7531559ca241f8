# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 3b13e3f1d92e325d45e691f966796bb3fd0042fdf15b3de865bb5869f835c215
events:
- {at: 0, consumer: a, event: started}
- {at: 32, consumer: a, event: join}
- {at: 37, consumer: a, event: member-id-required, member: a-7b36c57b-b1e1-4057-8305-2428fab20587}
- {at: 38, consumer: a, event: join}
- {at: 39, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3040, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3042, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-7b36c57b-b1e1-4057-8305-2428fab20587}
- {at: 3045, group: billing, event: state, state: Stable, generation: 1}
- {at: 3049, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 3065, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3066, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3066, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 3066, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 3066, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 3067, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 6559, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 6559, consumer: a, event: leave}
- {at: 6561, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 6561, group: billing, event: state, state: Empty, generation: 2}
- {at: 6617, consumer: a, event: stopped}
- {at: 8551, consumer: b, event: started}
- {at: 8588, consumer: b, event: join}
- {at: 8594, consumer: b, event: member-id-required, member: b-7828da99-dac4-4aa1-82bc-b6266507a01d}
- {at: 8595, consumer: b, event: join}
- {at: 8596, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 11597, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 11598, consumer: b, event: joined, generation: 3, assignor: range, role: leader, member: b-7828da99-dac4-4aa1-82bc-b6266507a01d}
- {at: 11601, group: billing, event: state, state: Stable, generation: 3}
- {at: 11603, consumer: b, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
commits:
- {at: 6557, until: 6557, consumer: a, count: 1, offsets: {orders-0: 22, orders-1: 22, orders-2: 22, orders-3: 22, orders-4: 21, orders-5: 21}}
- {at: 16609, until: 16609, consumer: b, count: 1, offsets: {orders-0: 47, orders-1: 47, orders-2: 47, orders-3: 47, orders-4: 46, orders-5: 46}}
processed:
- {at: 3091, until: 6423, consumer: a, partition: orders-0, first: 0, end: 22}
- {at: 3191, until: 6434, consumer: a, partition: orders-1, first: 0, end: 22}
- {at: 3291, until: 6524, consumer: a, partition: orders-2, first: 0, end: 22}
- {at: 3391, until: 6534, consumer: a, partition: orders-3, first: 0, end: 22}
- {at: 3491, until: 6325, consumer: a, partition: orders-4, first: 0, end: 21}
- {at: 3591, until: 6335, consumer: a, partition: orders-5, first: 0, end: 21}
- {at: 11645, until: 13924, consumer: b, partition: orders-0, first: 22, end: 47}
- {at: 11815, until: 13934, consumer: b, partition: orders-1, first: 22, end: 47}
- {at: 11986, until: 14020, consumer: b, partition: orders-2, first: 22, end: 47}
- {at: 12156, until: 14031, consumer: b, partition: orders-3, first: 22, end: 47}
- {at: 12325, until: 13821, consumer: b, partition: orders-4, first: 21, end: 46}
- {at: 12495, until: 13831, consumer: b, partition: orders-5, first: 21, end: 46}
log_end: {orders-0: 47, orders-1: 47, orders-2: 47, orders-3: 47, orders-4: 46, orders-5: 46}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 47, orders-1: 47, orders-2: 47, orders-3: 47, orders-4: 46, orders-5: 46}, records: {processed: 280, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          47              47              0               b-7828da99-dac4-4aa1-82bc-b6266507a01d /127.0.0.1      b'
  - 'billing         orders          1          47              47              0               b-7828da99-dac4-4aa1-82bc-b6266507a01d /127.0.0.1      b'
  - 'billing         orders          2          47              47              0               b-7828da99-dac4-4aa1-82bc-b6266507a01d /127.0.0.1      b'
  - 'billing         orders          3          47              47              0               b-7828da99-dac4-4aa1-82bc-b6266507a01d /127.0.0.1      b'
  - 'billing         orders          4          46              46              0               b-7828da99-dac4-4aa1-82bc-b6266507a01d /127.0.0.1      b'
  - 'billing         orders          5          46              46              0               b-7828da99-dac4-4aa1-82bc-b6266507a01d /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               47              47              0               b-7828da99-dac4-4aa1-82bc-b6266507a01d /127.0.0.1      b'
  - 'billing         orders          1          0               47              47              0               b-7828da99-dac4-4aa1-82bc-b6266507a01d /127.0.0.1      b'
  - 'billing         orders          2          0               47              47              0               b-7828da99-dac4-4aa1-82bc-b6266507a01d /127.0.0.1      b'
  - 'billing         orders          3          0               47              47              0               b-7828da99-dac4-4aa1-82bc-b6266507a01d /127.0.0.1      b'
  - 'billing         orders          4          0               46              46              0               b-7828da99-dac4-4aa1-82bc-b6266507a01d /127.0.0.1      b'
  - 'billing         orders          5          0               46              46              0               b-7828da99-dac4-4aa1-82bc-b6266507a01d /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-7828da99-dac4-4aa1-82bc-b6266507a01d /127.0.0.1      b               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-7828da99-dac4-4aa1-82bc-b6266507a01d /127.0.0.1      b               6               -               orders:0,1,2,3,4,5   -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:20223  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:20223  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 31536
