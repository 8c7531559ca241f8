# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 1012469f5b0031ba6180746766db63cd485908fecc04293e7f679c8d831894c3
topic_ids: {orders: VOAPxZZYQlSI9TLRdVJA1w}
events:
- {at: 0, consumer: a, event: started}
- {at: 88, consumer: a, event: join}
- {at: 120, consumer: a, event: member-id-required, member: a-4d037eda-bf8f-4da3-a94b-f1129ba8b15d}
- {at: 121, consumer: a, event: join}
- {at: 123, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1100, consumer: b, event: started}
- {at: 1185, consumer: b, event: join}
- {at: 1251, consumer: b, event: member-id-required, member: b-d4d5c672-91c4-452b-8716-b3de6b7555b6}
- {at: 1252, consumer: b, event: join}
- {at: 6127, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6130, consumer: b, event: joined, generation: 1, assignor: sticky, role: follower, member: b-d4d5c672-91c4-452b-8716-b3de6b7555b6}
- {at: 6131, consumer: a, event: joined, generation: 1, assignor: sticky, role: leader, member: a-4d037eda-bf8f-4da3-a94b-f1129ba8b15d}
- {at: 6148, group: billing, event: state, state: Stable, generation: 1}
- {at: 6163, consumer: b, event: assigned, partitions: [orders-1, orders-3]}
- {at: 6163, consumer: a, event: assigned, partitions: [orders-0, orders-2]}
- {at: 6188, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6189, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6190, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6190, consumer: a, event: reset, partition: orders-2, offset: 0}
commits:
- {at: 7223, until: 8102, consumer: b, count: 6, offsets: {orders-1: 40, orders-3: 40}}
- {at: 7232, until: 8183, consumer: a, count: 7, offsets: {orders-0: 41, orders-2: 40}}
- {at: 8282, until: 9242, consumer: b, count: 6, offsets: {orders-1: 43, orders-3: 43}}
- {at: 8376, until: 9343, consumer: a, count: 6, offsets: {orders-0: 44, orders-2: 43}}
- {at: 9438, until: 10239, consumer: b, count: 5, offsets: {orders-1: 46, orders-3: 45}}
- {at: 9542, until: 10344, consumer: a, count: 5, offsets: {orders-0: 46, orders-2: 46}}
- {at: 10443, until: 11258, consumer: b, count: 5, offsets: {orders-1: 48, orders-3: 48}}
- {at: 10558, until: 11345, consumer: a, count: 5, offsets: {orders-0: 49, orders-2: 48}}
- {at: 11455, until: 12448, consumer: b, count: 7, offsets: {orders-1: 61, orders-3: 61}}
- {at: 11899, until: 12755, consumer: a, count: 8, offsets: {orders-0: 62, orders-2: 62}}
- {at: 12643, until: 13442, consumer: b, count: 5, offsets: {orders-1: 64, orders-3: 63}}
- {at: 12961, until: 13754, consumer: a, count: 5, offsets: {orders-0: 65, orders-2: 64}}
- {at: 13650, until: 13650, consumer: b, count: 1, offsets: {orders-1: 64, orders-3: 64}}
processed:
- {at: 6229, until: 13436, consumer: b, partition: orders-1, first: 0, end: 64}
- {at: 6234, until: 13743, consumer: a, partition: orders-0, first: 0, end: 65}
- {at: 6929, until: 13638, consumer: b, partition: orders-3, first: 0, end: 64}
- {at: 6953, until: 13536, consumer: a, partition: orders-2, first: 0, end: 64}
log_start: {}
log_end: {orders-0: 65, orders-1: 64, orders-2: 64, orders-3: 64}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 65, orders-1: 64, orders-2: 64, orders-3: 64}, records: {processed: 257, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          1          64              64              0               b-d4d5c672-91c4-452b-8716-b3de6b7555b6 /127.0.0.1      b'
  - 'billing         orders          3          64              64              0               b-d4d5c672-91c4-452b-8716-b3de6b7555b6 /127.0.0.1      b'
  - 'billing         orders          0          65              65              0               a-4d037eda-bf8f-4da3-a94b-f1129ba8b15d /127.0.0.1      a'
  - 'billing         orders          2          64              64              0               a-4d037eda-bf8f-4da3-a94b-f1129ba8b15d /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          1          0               64              64              0               b-d4d5c672-91c4-452b-8716-b3de6b7555b6 /127.0.0.1      b'
  - 'billing         orders          3          0               64              64              0               b-d4d5c672-91c4-452b-8716-b3de6b7555b6 /127.0.0.1      b'
  - 'billing         orders          0          0               65              65              0               a-4d037eda-bf8f-4da3-a94b-f1129ba8b15d /127.0.0.1      a'
  - 'billing         orders          2          0               64              64              0               a-4d037eda-bf8f-4da3-a94b-f1129ba8b15d /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-d4d5c672-91c4-452b-8716-b3de6b7555b6 /127.0.0.1      b               2               '
  - 'billing         a-4d037eda-bf8f-4da3-a94b-f1129ba8b15d /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-d4d5c672-91c4-452b-8716-b3de6b7555b6 /127.0.0.1      b               2               -               orders:1,3           -               -                   '
  - 'billing         a-4d037eda-bf8f-4da3-a94b-f1129ba8b15d /127.0.0.1      a               2               -               orders:0,2           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:26070  (1)      sticky               Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:26070  (1)      sticky               Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 28379
