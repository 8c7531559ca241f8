# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 5a8025b5a12d2ce54a04b744ef3b1a17e09fd5671fe222f81f75433d62c02670
events:
- {at: 0, consumer: a, event: started}
- {at: 112, consumer: a, event: join}
- {at: 125, consumer: a, event: member-id-required, member: a-afd8d87d-312c-4725-a892-0072999d4bc1}
- {at: 125, consumer: a, event: join}
- {at: 126, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1001, consumer: b, event: started}
- {at: 1065, consumer: b, event: join}
- {at: 1075, consumer: b, event: member-id-required, member: b-c979bfcc-7445-4f97-8924-8a1a9271faa9}
- {at: 1076, consumer: b, event: join}
- {at: 6128, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6132, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: leader, member: a-afd8d87d-312c-4725-a892-0072999d4bc1}
- {at: 6134, consumer: b, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: b-c979bfcc-7445-4f97-8924-8a1a9271faa9}
- {at: 6152, group: billing, event: state, state: Stable, generation: 1}
- {at: 6160, consumer: b, event: assigned, partitions: [orders-1, orders-3, orders-5]}
- {at: 6162, consumer: a, event: assigned, partitions: [orders-0, orders-2, orders-4]}
- {at: 6210, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6217, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6217, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6217, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 6218, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6218, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 8550, consumer: c, event: started}
- {at: 8632, consumer: c, event: join}
- {at: 8640, consumer: c, event: member-id-required, member: c-6dc3a9e6-7eb3-41e6-a7db-de9d57a9adb5}
- {at: 8642, consumer: c, event: join}
- {at: 8643, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 9161, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 9199, consumer: a, event: join}
- {at: 9277, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 12565, consumer: b, event: join}
- {at: 12567, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 12573, consumer: a, event: joined, generation: 2, assignor: cooperative-sticky, role: leader, member: a-afd8d87d-312c-4725-a892-0072999d4bc1}
- {at: 12581, consumer: b, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: b-c979bfcc-7445-4f97-8924-8a1a9271faa9}
- {at: 12581, consumer: c, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: c-6dc3a9e6-7eb3-41e6-a7db-de9d57a9adb5}
- {at: 12600, group: billing, event: state, state: Stable, generation: 2}
- {at: 12610, consumer: b, event: revoked, partitions: [orders-5]}
- {at: 12611, consumer: b, event: assigned, partitions: []}
- {at: 12619, consumer: a, event: revoked, partitions: [orders-4]}
- {at: 12620, consumer: a, event: assigned, partitions: []}
- {at: 12624, consumer: c, event: assigned, partitions: []}
- {at: 12634, consumer: b, event: join}
- {at: 12639, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 12646, consumer: a, event: join}
- {at: 13595, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 13596, consumer: c, event: join}
- {at: 13599, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 13601, consumer: a, event: joined, generation: 3, assignor: cooperative-sticky, role: leader, member: a-afd8d87d-312c-4725-a892-0072999d4bc1}
- {at: 13602, consumer: b, event: joined, generation: 3, assignor: cooperative-sticky, role: follower, member: b-c979bfcc-7445-4f97-8924-8a1a9271faa9}
- {at: 13603, consumer: c, event: joined, generation: 3, assignor: cooperative-sticky, role: follower, member: c-6dc3a9e6-7eb3-41e6-a7db-de9d57a9adb5}
- {at: 13622, group: billing, event: state, state: Stable, generation: 3}
- {at: 13638, consumer: c, event: assigned, partitions: [orders-4, orders-5]}
- {at: 13640, consumer: b, event: assigned, partitions: []}
- {at: 13642, consumer: a, event: assigned, partitions: []}
commits:
- {at: 9196, until: 9196, consumer: a, count: 1, offsets: {orders-0: 0, orders-2: 0, orders-4: 0}}
- {at: 12562, until: 12562, consumer: b, count: 1, offsets: {orders-1: 0, orders-3: 0, orders-5: 0}}
- {at: 12634, until: 12634, consumer: b, count: 1, offsets: {orders-1: 0, orders-3: 0}}
- {at: 12636, until: 12636, consumer: a, count: 1, offsets: {orders-0: 10, orders-2: 0}}
- {at: 18664, until: 18664, consumer: b, count: 1, offsets: {orders-1: 0, orders-3: 0}}
- {at: 18664, until: 18664, consumer: c, count: 1, offsets: {orders-4: 30, orders-5: 0}}
- {at: 18667, until: 18667, consumer: a, count: 1, offsets: {orders-0: 10, orders-2: 0}}
processed:
- {at: 10081, until: 10372, consumer: a, partition: orders-4, first: 0, end: 30}
- {at: 11078, until: 11169, consumer: a, partition: orders-0, first: 0, end: 10}
- {at: 13738, until: 14026, consumer: c, partition: orders-4, first: 0, end: 30}
log_end: {orders-0: 10, orders-1: 0, orders-2: 0, orders-3: 0, orders-4: 30, orders-5: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 10, orders-1: 0, orders-2: 0, orders-3: 0, orders-4: 30, orders-5: 0}, records: {processed: 40, duplicates: 30, duplicate_effects: 30, lost: 0, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          10              10              0               a-afd8d87d-312c-4725-a892-0072999d4bc1 /127.0.0.1      a'
  - 'billing         orders          2          0               0               0               a-afd8d87d-312c-4725-a892-0072999d4bc1 /127.0.0.1      a'
  - 'billing         orders          1          0               0               0               b-c979bfcc-7445-4f97-8924-8a1a9271faa9 /127.0.0.1      b'
  - 'billing         orders          3          0               0               0               b-c979bfcc-7445-4f97-8924-8a1a9271faa9 /127.0.0.1      b'
  - 'billing         orders          4          30              30              0               c-6dc3a9e6-7eb3-41e6-a7db-de9d57a9adb5 /127.0.0.1      c'
  - 'billing         orders          5          0               0               0               c-6dc3a9e6-7eb3-41e6-a7db-de9d57a9adb5 /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               10              10              0               a-afd8d87d-312c-4725-a892-0072999d4bc1 /127.0.0.1      a'
  - 'billing         orders          2          -               0               0               0               a-afd8d87d-312c-4725-a892-0072999d4bc1 /127.0.0.1      a'
  - 'billing         orders          1          -               0               0               0               b-c979bfcc-7445-4f97-8924-8a1a9271faa9 /127.0.0.1      b'
  - 'billing         orders          3          -               0               0               0               b-c979bfcc-7445-4f97-8924-8a1a9271faa9 /127.0.0.1      b'
  - 'billing         orders          4          0               30              30              0               c-6dc3a9e6-7eb3-41e6-a7db-de9d57a9adb5 /127.0.0.1      c'
  - 'billing         orders          5          -               0               0               0               c-6dc3a9e6-7eb3-41e6-a7db-de9d57a9adb5 /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-afd8d87d-312c-4725-a892-0072999d4bc1 /127.0.0.1      a               2               '
  - 'billing         b-c979bfcc-7445-4f97-8924-8a1a9271faa9 /127.0.0.1      b               2               '
  - 'billing         c-6dc3a9e6-7eb3-41e6-a7db-de9d57a9adb5 /127.0.0.1      c               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-afd8d87d-312c-4725-a892-0072999d4bc1 /127.0.0.1      a               2               -               orders:0,2           -               -                   '
  - 'billing         b-c979bfcc-7445-4f97-8924-8a1a9271faa9 /127.0.0.1      b               2               -               orders:1,3           -               -                   '
  - 'billing         c-6dc3a9e6-7eb3-41e6-a7db-de9d57a9adb5 /127.0.0.1      c               2               -               orders:4,5           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:26295  (1)      cooperative-sticky   Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:26295  (1)      cooperative-sticky   Stable               -               -                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 40031
