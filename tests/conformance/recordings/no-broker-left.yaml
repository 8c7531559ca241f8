# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 53b4ca01c825b34700dcab68f7957a1bdc1f6139618b10f5c873512cfb051fcd
topic_ids: {orders: ZxX4cOTyRsi2rvsbxf1bDA}
events:
- {at: 3, consumer: a, event: started}
- {at: 171, consumer: a, event: join}
- {at: 308, consumer: a, event: member-id-required, member: a-f5fd19bb-247b-4797-a83b-516a3bd91a64}
- {at: 320, consumer: a, event: join}
- {at: 323, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3330, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3334, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-f5fd19bb-247b-4797-a83b-516a3bd91a64}
- {at: 3339, group: billing, event: state, state: Stable, generation: 1}
- {at: 3346, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 3362, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3363, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3368, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 3368, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 3369, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 3369, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 11720, group: billing, event: loaded, members: 1, broker: 1}
- {at: 11886, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 11887, consumer: a, event: join}
- {at: 11899, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 11901, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 11904, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-f5fd19bb-247b-4797-a83b-516a3bd91a64}
- {at: 11912, group: billing, event: state, state: Stable, generation: 2}
- {at: 11938, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
commits:
- {at: 3721, until: 3721, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 21195, until: 21195, consumer: a, count: 1, offsets: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 7, orders-4: 7, orders-5: 7}}
processed:
- {at: 3415, until: 3454, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 3460, until: 3505, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 3515, until: 3553, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 3564, until: 3602, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 3610, until: 3650, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 3664, until: 3703, consumer: a, partition: orders-5, first: 0, end: 5}
- {at: 21062, until: 21071, consumer: a, partition: orders-0, first: 5, end: 7}
- {at: 21081, until: 21092, consumer: a, partition: orders-1, first: 5, end: 7}
- {at: 21101, until: 21112, consumer: a, partition: orders-2, first: 5, end: 7}
- {at: 21121, until: 21131, consumer: a, partition: orders-3, first: 5, end: 7}
- {at: 21142, until: 21152, consumer: a, partition: orders-4, first: 5, end: 7}
- {at: 21163, until: 21172, consumer: a, partition: orders-5, first: 5, end: 7}
log_start: {}
log_end: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 7, orders-4: 7, orders-5: 7}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 7, orders-4: 7, orders-5: 7}, records: {processed: 42, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 12}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          7               7               0               a-f5fd19bb-247b-4797-a83b-516a3bd91a64 /127.0.0.1      a'
  - 'billing         orders          1          7               7               0               a-f5fd19bb-247b-4797-a83b-516a3bd91a64 /127.0.0.1      a'
  - 'billing         orders          2          7               7               0               a-f5fd19bb-247b-4797-a83b-516a3bd91a64 /127.0.0.1      a'
  - 'billing         orders          3          7               7               0               a-f5fd19bb-247b-4797-a83b-516a3bd91a64 /127.0.0.1      a'
  - 'billing         orders          4          7               7               0               a-f5fd19bb-247b-4797-a83b-516a3bd91a64 /127.0.0.1      a'
  - 'billing         orders          5          7               7               0               a-f5fd19bb-247b-4797-a83b-516a3bd91a64 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          2               7               7               0               a-f5fd19bb-247b-4797-a83b-516a3bd91a64 /127.0.0.1      a'
  - 'billing         orders          1          2               7               7               0               a-f5fd19bb-247b-4797-a83b-516a3bd91a64 /127.0.0.1      a'
  - 'billing         orders          2          2               7               7               0               a-f5fd19bb-247b-4797-a83b-516a3bd91a64 /127.0.0.1      a'
  - 'billing         orders          3          2               7               7               0               a-f5fd19bb-247b-4797-a83b-516a3bd91a64 /127.0.0.1      a'
  - 'billing         orders          4          2               7               7               0               a-f5fd19bb-247b-4797-a83b-516a3bd91a64 /127.0.0.1      a'
  - 'billing         orders          5          2               7               7               0               a-f5fd19bb-247b-4797-a83b-516a3bd91a64 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-f5fd19bb-247b-4797-a83b-516a3bd91a64 /127.0.0.1      a               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-f5fd19bb-247b-4797-a83b-516a3bd91a64 /127.0.0.1      a               6               -               orders:0,1,2,3,4,5   -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:27139  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:27139  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 42636
