# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 2ec02b49bb3c33e4a3f3c739ccd0486120dc02c131c6bbf7a05215aa98db2054
topic_ids: {orders: 1h0Zsbp2RyGSuSQdqckNqg}
events:
- {at: 1, consumer: a, event: started}
- {at: 191, consumer: a, event: join}
- {at: 206, consumer: a, event: member-id-required, member: a-bf50bd08-e98d-4575-b1eb-4d6e5a8a2e9e}
- {at: 210, consumer: a, event: join}
- {at: 218, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3215, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3218, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-bf50bd08-e98d-4575-b1eb-4d6e5a8a2e9e}
- {at: 3225, group: billing, event: state, state: Stable, generation: 1}
- {at: 3230, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 3256, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3258, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3258, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 3270, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 3270, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 3270, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 5519, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 5519, consumer: a, event: leave}
- {at: 5530, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 5530, group: billing, event: state, state: Empty, generation: 2}
- {at: 5871, consumer: a, event: stopped}
- {at: 7001, consumer: a, event: started}
- {at: 7060, consumer: a, event: join, member: mHZcYO6bTtyHGbs0FzaDMg}
- {at: 7122, group: billing, event: group-epoch, epoch: 2}
- {at: 7122, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {mHZcYO6bTtyHGbs0FzaDMg: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 7125, group: billing, event: reconciled, member: mHZcYO6bTtyHGbs0FzaDMg, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 7275, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 10710, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 10727, group: billing, event: group-epoch, epoch: 3}
- {at: 10730, consumer: a, event: leave, epoch: -1}
- {at: 11086, consumer: a, event: stopped}
- {at: 13001, consumer: a, event: started}
- {at: 13090, consumer: a, event: join}
- {at: 13114, consumer: a, event: member-id-required, member: a-7c3c3934-4b61-47bb-abe6-0810fcbde0cb}
- {at: 13114, consumer: a, event: join}
- {at: 13120, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 16119, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 16120, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-7c3c3934-4b61-47bb-abe6-0810fcbde0cb}
- {at: 16131, group: billing, event: state, state: Stable, generation: 1}
- {at: 16143, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
commits:
- {at: 5518, until: 5518, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 10708, until: 10708, consumer: a, count: 1, offsets: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 7, orders-4: 7, orders-5: 7}}
- {at: 21154, until: 21154, consumer: a, count: 1, offsets: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 7, orders-4: 7, orders-5: 7}}
processed:
- {at: 3292, until: 3332, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 3346, until: 3382, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 3392, until: 3432, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 3446, until: 3482, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 3492, until: 3532, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 3546, until: 3582, consumer: a, partition: orders-5, first: 0, end: 5}
- {at: 9065, until: 9075, consumer: a, partition: orders-0, first: 5, end: 7}
- {at: 9085, until: 9098, consumer: a, partition: orders-1, first: 5, end: 7}
- {at: 9105, until: 9115, consumer: a, partition: orders-2, first: 5, end: 7}
- {at: 9125, until: 9135, consumer: a, partition: orders-3, first: 5, end: 7}
- {at: 9145, until: 9155, consumer: a, partition: orders-4, first: 5, end: 7}
- {at: 9165, until: 9175, consumer: a, partition: orders-5, first: 5, end: 7}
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
  - 'billing         orders          0          7               7               0               a-7c3c3934-4b61-47bb-abe6-0810fcbde0cb /127.0.0.1      a'
  - 'billing         orders          1          7               7               0               a-7c3c3934-4b61-47bb-abe6-0810fcbde0cb /127.0.0.1      a'
  - 'billing         orders          2          7               7               0               a-7c3c3934-4b61-47bb-abe6-0810fcbde0cb /127.0.0.1      a'
  - 'billing         orders          3          7               7               0               a-7c3c3934-4b61-47bb-abe6-0810fcbde0cb /127.0.0.1      a'
  - 'billing         orders          4          7               7               0               a-7c3c3934-4b61-47bb-abe6-0810fcbde0cb /127.0.0.1      a'
  - 'billing         orders          5          7               7               0               a-7c3c3934-4b61-47bb-abe6-0810fcbde0cb /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               7               7               0               a-7c3c3934-4b61-47bb-abe6-0810fcbde0cb /127.0.0.1      a'
  - 'billing         orders          1          0               7               7               0               a-7c3c3934-4b61-47bb-abe6-0810fcbde0cb /127.0.0.1      a'
  - 'billing         orders          2          0               7               7               0               a-7c3c3934-4b61-47bb-abe6-0810fcbde0cb /127.0.0.1      a'
  - 'billing         orders          3          0               7               7               0               a-7c3c3934-4b61-47bb-abe6-0810fcbde0cb /127.0.0.1      a'
  - 'billing         orders          4          0               7               7               0               a-7c3c3934-4b61-47bb-abe6-0810fcbde0cb /127.0.0.1      a'
  - 'billing         orders          5          0               7               7               0               a-7c3c3934-4b61-47bb-abe6-0810fcbde0cb /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-7c3c3934-4b61-47bb-abe6-0810fcbde0cb /127.0.0.1      a               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-7c3c3934-4b61-47bb-abe6-0810fcbde0cb /127.0.0.1      a               6               -               orders:0,1,2,3,4,5   -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:26753  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:26753  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 49128
