# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 94c889c3ce294a95c3c4899d4fc0468a8d2d67300a8d11ca0f4e7c9168a097c8
topic_ids: {orders: 1u3RimhzQpSU39Xkb3Jzow}
events:
- {at: 0, consumer: a, event: started}
- {at: 61, consumer: a, event: join}
- {at: 66, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3065, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3067, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-702a8272-5a61-4564-b9da-417efab9d52a}
- {at: 3071, group: billing, event: state, state: Stable, generation: 1}
- {at: 3076, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 3088, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3090, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3090, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 3090, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 3090, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 3090, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 5512, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 5646, consumer: a, event: stopped}
- {at: 7635, group: billing, event: reset-refused, state: Stable}
- {at: 12007, group: billing, event: expired, member: a-702a8272-5a61-4564-b9da-417efab9d52a}
- {at: 12008, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 12008, group: billing, event: state, state: Empty, generation: 2}
- {at: 14727, group: billing, event: offsets-reset, offsets: {orders-0: 0, orders-1: 0, orders-2: 0, orders-3: 0, orders-4: 0, orders-5: 0}}
commits:
- {at: 5512, until: 5512, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
processed:
- {at: 3111, until: 3151, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 3161, until: 3201, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 3211, until: 3251, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 3261, until: 3301, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 3311, until: 3351, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 3361, until: 3402, consumer: a, partition: orders-5, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 0, orders-1: 0, orders-2: 0, orders-3: 0, orders-4: 0, orders-5: 0}, records: {processed: 30, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID     HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               -               -               -'
  - 'billing         orders          1          0               5               5               -               -               -'
  - 'billing         orders          2          0               5               5               -               -               -'
  - 'billing         orders          3          0               5               5               -               -               -'
  - 'billing         orders          4          0               5               5               -               -               -'
  - 'billing         orders          5          0               5               5               -               -               -'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID     HOST            CLIENT-ID'
  - 'billing         orders          0          -               0               5               5               -               -               -'
  - 'billing         orders          1          -               0               5               5               -               -               -'
  - 'billing         orders          2          -               0               5               5               -               -               -'
  - 'billing         orders          3          -               0               5               5               -               -               -'
  - 'billing         orders          4          -               0               5               5               -               -               -'
  - 'billing         orders          5          -               0               5               5               -               -               -'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID     HOST            CLIENT-ID       #PARTITIONS     '
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID     HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:29942  (1)      -                    Empty                0'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:29942  (1)      -                    Empty                -               -                         0'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 27184
