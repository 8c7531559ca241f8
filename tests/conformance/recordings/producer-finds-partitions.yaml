# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: efe4d3daf70fe28ea760b68ae970b6ee6b2427ca1d145259b7573d30f5414532
topic_ids: {orders: m8c53XQ7QYaf4PlHC0WSzA}
events:
- {at: 0, consumer: a, event: started}
- {at: 68, consumer: a, event: join}
- {at: 93, consumer: a, event: member-id-required, member: a-80583437-2463-4561-ab5d-cb76b6d633d2}
- {at: 94, consumer: a, event: join}
- {at: 96, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3096, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3097, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-80583437-2463-4561-ab5d-cb76b6d633d2}
- {at: 3101, group: billing, event: state, state: Stable, generation: 1}
- {at: 3106, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 3120, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3123, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 4527, consumer: a, event: revoked, partitions: [orders-0, orders-1]}
- {at: 4528, consumer: a, event: join}
- {at: 4533, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 4533, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 4536, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-80583437-2463-4561-ab5d-cb76b6d633d2}
- {at: 4540, group: billing, event: state, state: Stable, generation: 2}
- {at: 4544, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3]}
- {at: 5026, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 5026, consumer: a, event: reset, partition: orders-3, offset: 0}
commits:
- {at: 3176, until: 4036, consumer: a, count: 2, offsets: {orders-0: 2, orders-1: 2}}
- {at: 5565, until: 6031, consumer: a, count: 2, offsets: {orders-0: 3, orders-1: 3, orders-2: 0, orders-3: 0}}
- {at: 7033, until: 7033, consumer: a, count: 1, offsets: {orders-0: 4, orders-1: 3, orders-2: 0, orders-3: 0}}
- {at: 8036, until: 8036, consumer: a, count: 1, offsets: {orders-0: 4, orders-1: 4, orders-2: 0, orders-3: 0}}
- {at: 9041, until: 10041, consumer: a, count: 2, offsets: {orders-0: 4, orders-1: 4, orders-2: 1, orders-3: 1}}
processed:
- {at: 3149, until: 3160, consumer: a, partition: orders-0, first: 0, end: 2}
- {at: 3169, until: 4027, consumer: a, partition: orders-1, first: 0, end: 2}
- {at: 5551, until: 7026, consumer: a, partition: orders-0, first: 2, end: 4}
- {at: 6025, until: 8028, consumer: a, partition: orders-1, first: 2, end: 4}
- {at: 9032, until: 9032, consumer: a, partition: orders-2, first: 0, end: 1}
- {at: 10029, until: 10029, consumer: a, partition: orders-3, first: 0, end: 1}
log_start: {}
log_end: {orders-0: 4, orders-1: 4, orders-2: 1, orders-3: 1}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 4, orders-1: 4, orders-2: 1, orders-3: 1}, records: {processed: 10, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 1}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          4               4               0               a-80583437-2463-4561-ab5d-cb76b6d633d2 /127.0.0.1      a'
  - 'billing         orders          1          4               4               0               a-80583437-2463-4561-ab5d-cb76b6d633d2 /127.0.0.1      a'
  - 'billing         orders          2          1               1               0               a-80583437-2463-4561-ab5d-cb76b6d633d2 /127.0.0.1      a'
  - 'billing         orders          3          1               1               0               a-80583437-2463-4561-ab5d-cb76b6d633d2 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               4               4               0               a-80583437-2463-4561-ab5d-cb76b6d633d2 /127.0.0.1      a'
  - 'billing         orders          1          0               4               4               0               a-80583437-2463-4561-ab5d-cb76b6d633d2 /127.0.0.1      a'
  - 'billing         orders          2          0               1               1               0               a-80583437-2463-4561-ab5d-cb76b6d633d2 /127.0.0.1      a'
  - 'billing         orders          3          0               1               1               0               a-80583437-2463-4561-ab5d-cb76b6d633d2 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-80583437-2463-4561-ab5d-cb76b6d633d2 /127.0.0.1      a               4               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-80583437-2463-4561-ab5d-cb76b6d633d2 /127.0.0.1      a               4               -               orders:0,1,2,3       -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:24390  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:24390  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 32657
