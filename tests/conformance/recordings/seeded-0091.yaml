# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: e5d4ef96200e34fdd3c9f15767a7763c9d6157805dd25b9d808470441d8b4905
topic_ids: {orders: f9bdps_yQn2sEUN1R5uYug}
events:
- {at: 0, consumer: a, event: started}
- {at: 89, consumer: a, event: join}
- {at: 96, consumer: a, event: member-id-required, member: a-d805b75d-f3fa-4f51-aff6-1722f0533a97}
- {at: 96, consumer: a, event: join}
- {at: 98, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1800, consumer: b, event: started}
- {at: 1867, consumer: b, event: join}
- {at: 1871, consumer: b, event: member-id-required, member: b-2481484f-7fb5-4d4e-9803-300215123cac}
- {at: 1871, consumer: b, event: join}
- {at: 6099, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6103, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: leader, member: a-d805b75d-f3fa-4f51-aff6-1722f0533a97}
- {at: 6106, consumer: b, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: b-2481484f-7fb5-4d4e-9803-300215123cac}
- {at: 6121, group: billing, event: state, state: Stable, generation: 1}
- {at: 6128, consumer: a, event: assigned, partitions: [orders-0, orders-2, orders-4, orders-6]}
- {at: 6128, consumer: b, event: assigned, partitions: [orders-1, orders-3, orders-5]}
- {at: 6148, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6150, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6150, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 6150, consumer: a, event: reset, partition: orders-6, offset: 0}
- {at: 6181, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6181, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6182, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 10859, consumer: b, event: revoked, partitions: [orders-1, orders-3, orders-5]}
- {at: 10859, consumer: b, event: leave}
- {at: 10860, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 10918, consumer: b, event: stopped}
- {at: 12143, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 12159, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 12160, group: billing, event: state, state: Stable, generation: 2}
- {at: 12160, consumer: a, event: join}
- {at: 12161, consumer: a, event: joined, generation: 2, assignor: cooperative-sticky, role: leader, member: a-d805b75d-f3fa-4f51-aff6-1722f0533a97}
- {at: 12161, consumer: a, event: assigned, partitions: [orders-1, orders-3, orders-5]}
- {at: 12765, consumer: a, event: killed}
- {at: 17300, consumer: a, event: started}
- {at: 17399, consumer: a, event: join}
- {at: 17404, consumer: a, event: member-id-required, member: a-286f8c9d-ec5c-482a-861d-29882c5a76bc}
- {at: 17406, consumer: a, event: join}
- {at: 17410, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 18658, group: billing, event: expired, member: a-d805b75d-f3fa-4f51-aff6-1722f0533a97}
- {at: 18658, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 18921, consumer: b, event: started}
- {at: 18983, consumer: b, event: join}
- {at: 18991, consumer: b, event: member-id-required, member: b-76564f20-2f9e-4b92-bf51-11cd877450a8}
- {at: 18993, consumer: b, event: join}
- {at: 18996, group: billing, event: state, state: PreparingRebalance, generation: 3}
- {at: 21887, consumer: a, event: join}
- {at: 21891, group: billing, event: state, state: CompletingRebalance, generation: 4}
- {at: 21892, consumer: a, event: joined, generation: 4, assignor: cooperative-sticky, role: leader, member: a-286f8c9d-ec5c-482a-861d-29882c5a76bc}
- {at: 21893, consumer: b, event: joined, generation: 4, assignor: cooperative-sticky, role: follower, member: b-76564f20-2f9e-4b92-bf51-11cd877450a8}
- {at: 21904, group: billing, event: state, state: Stable, generation: 4}
- {at: 21916, consumer: b, event: assigned, partitions: [orders-1, orders-3, orders-5]}
- {at: 21917, consumer: a, event: assigned, partitions: [orders-0, orders-2, orders-4, orders-6]}
commits:
- {at: 10856, until: 10856, consumer: b, count: 1, offsets: {orders-1: 36, orders-3: 35, orders-5: 35}}
- {at: 11129, until: 11129, consumer: a, count: 1, offsets: {orders-0: 36, orders-2: 36, orders-4: 36, orders-6: 35}}
- {at: 12157, until: 12157, consumer: a, count: 1, offsets: {orders-0: 38, orders-2: 37, orders-4: 37, orders-6: 37}}
- {at: 26915, until: 26915, consumer: b, count: 1, offsets: {orders-1: 52, orders-3: 52, orders-5: 52}}
- {at: 26919, until: 26919, consumer: a, count: 1, offsets: {orders-0: 53, orders-2: 52, orders-4: 52, orders-6: 52}}
processed:
- {at: 6199, until: 12042, consumer: a, partition: orders-0, first: 0, end: 38}
- {at: 6222, until: 10732, consumer: b, partition: orders-1, first: 0, end: 36}
- {at: 6775, until: 11537, consumer: a, partition: orders-2, first: 0, end: 37}
- {at: 6800, until: 10232, consumer: b, partition: orders-3, first: 0, end: 35}
- {at: 7355, until: 11731, consumer: a, partition: orders-4, first: 0, end: 37}
- {at: 7380, until: 10433, consumer: b, partition: orders-5, first: 0, end: 35}
- {at: 7935, until: 11932, consumer: a, partition: orders-6, first: 0, end: 37}
- {at: 12233, until: 12233, consumer: a, partition: orders-2, first: 37, end: 38}
- {at: 12434, until: 12434, consumer: a, partition: orders-4, first: 37, end: 38}
- {at: 12460, until: 12481, consumer: a, partition: orders-1, first: 36, end: 38}
- {at: 12501, until: 12541, consumer: a, partition: orders-3, first: 35, end: 38}
- {at: 12561, until: 12603, consumer: a, partition: orders-5, first: 35, end: 38}
- {at: 12635, until: 12635, consumer: a, partition: orders-6, first: 37, end: 38}
- {at: 12733, until: 12733, consumer: a, partition: orders-0, first: 38, end: 39}
- {at: 21997, until: 23142, consumer: a, partition: orders-0, first: 38, end: 53}
- {at: 21999, until: 22300, consumer: b, partition: orders-1, first: 36, end: 52}
- {at: 22277, until: 23119, consumer: a, partition: orders-2, first: 37, end: 52}
- {at: 22320, until: 22962, consumer: b, partition: orders-3, first: 35, end: 52}
- {at: 22557, until: 23163, consumer: a, partition: orders-4, first: 37, end: 52}
- {at: 22640, until: 22985, consumer: b, partition: orders-5, first: 35, end: 52}
- {at: 22837, until: 23182, consumer: a, partition: orders-6, first: 37, end: 52}
log_start: {}
log_end: {orders-0: 53, orders-1: 52, orders-2: 52, orders-3: 52, orders-4: 52, orders-5: 52, orders-6: 52}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 53, orders-1: 52, orders-2: 52, orders-3: 52, orders-4: 52, orders-5: 52, orders-6: 52}, records: {processed: 365, duplicates: 12, duplicate_effects: 12, lost: 0, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          53              53              0               a-286f8c9d-ec5c-482a-861d-29882c5a76bc /127.0.0.1      a'
  - 'billing         orders          2          52              52              0               a-286f8c9d-ec5c-482a-861d-29882c5a76bc /127.0.0.1      a'
  - 'billing         orders          4          52              52              0               a-286f8c9d-ec5c-482a-861d-29882c5a76bc /127.0.0.1      a'
  - 'billing         orders          6          52              52              0               a-286f8c9d-ec5c-482a-861d-29882c5a76bc /127.0.0.1      a'
  - 'billing         orders          1          52              52              0               b-76564f20-2f9e-4b92-bf51-11cd877450a8 /127.0.0.1      b'
  - 'billing         orders          3          52              52              0               b-76564f20-2f9e-4b92-bf51-11cd877450a8 /127.0.0.1      b'
  - 'billing         orders          5          52              52              0               b-76564f20-2f9e-4b92-bf51-11cd877450a8 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               53              53              0               a-286f8c9d-ec5c-482a-861d-29882c5a76bc /127.0.0.1      a'
  - 'billing         orders          2          0               52              52              0               a-286f8c9d-ec5c-482a-861d-29882c5a76bc /127.0.0.1      a'
  - 'billing         orders          4          0               52              52              0               a-286f8c9d-ec5c-482a-861d-29882c5a76bc /127.0.0.1      a'
  - 'billing         orders          6          0               52              52              0               a-286f8c9d-ec5c-482a-861d-29882c5a76bc /127.0.0.1      a'
  - 'billing         orders          1          0               52              52              0               b-76564f20-2f9e-4b92-bf51-11cd877450a8 /127.0.0.1      b'
  - 'billing         orders          3          0               52              52              0               b-76564f20-2f9e-4b92-bf51-11cd877450a8 /127.0.0.1      b'
  - 'billing         orders          5          0               52              52              0               b-76564f20-2f9e-4b92-bf51-11cd877450a8 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-76564f20-2f9e-4b92-bf51-11cd877450a8 /127.0.0.1      b               3               '
  - 'billing         a-286f8c9d-ec5c-482a-861d-29882c5a76bc /127.0.0.1      a               4               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-76564f20-2f9e-4b92-bf51-11cd877450a8 /127.0.0.1      b               3               -               orders:1,3,5         -               -                   '
  - 'billing         a-286f8c9d-ec5c-482a-861d-29882c5a76bc /127.0.0.1      a               4               -               orders:0,2,4,6       -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:23756  (1)      cooperative-sticky   Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:23756  (1)      cooperative-sticky   Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 63991
