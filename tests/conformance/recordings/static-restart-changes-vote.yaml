# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: fff8a996e1c5860a01d5b020ae479b8d482ab1d56a40373deecb26ccb7d4a3ad
events:
- {at: 0, consumer: a, event: started}
- {at: 56, consumer: a, event: join}
- {at: 62, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1035, consumer: b, event: join}
- {at: 6063, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6065, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-f11b17dc-30aa-4899-8842-fc4c62c3c21c}
- {at: 6066, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-131965df-c6bb-46bb-840a-5d567f4e1276}
- {at: 6068, group: billing, event: state, state: Stable, generation: 1}
- {at: 6071, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6073, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6082, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6083, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6083, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6087, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6087, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6087, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 8556, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 8628, consumer: b, event: stopped}
- {at: 10630, consumer: b, event: started}
- {at: 10736, consumer: b, event: join}
- {at: 10744, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 11081, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 11126, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 11126, group: billing, event: state, state: Stable, generation: 2}
- {at: 11126, consumer: b, event: joined, generation: 2, assignor: roundrobin, role: follower, member: b-434e3c66-aaa6-490f-9534-1cc6a29b853d}
- {at: 11127, consumer: b, event: assigned, partitions: [orders-1, orders-3, orders-5]}
- {at: 11127, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 11127, consumer: a, event: join}
- {at: 11127, consumer: a, event: joined, generation: 2, assignor: roundrobin, role: leader, member: a-f11b17dc-30aa-4899-8842-fc4c62c3c21c}
- {at: 11127, consumer: a, event: assigned, partitions: [orders-0, orders-2, orders-4]}
commits:
- {at: 8555, until: 8555, consumer: b, count: 1, offsets: {orders-3: 28, orders-4: 28, orders-5: 28}}
- {at: 11078, until: 11078, consumer: a, count: 1, offsets: {orders-0: 37, orders-1: 37, orders-2: 37}}
- {at: 11127, until: 11127, consumer: a, count: 1, offsets: {orders-0: 37, orders-1: 37, orders-2: 37}}
- {at: 16150, until: 16150, consumer: a, count: 1, offsets: {orders-0: 44, orders-2: 43, orders-4: 43}}
- {at: 16155, until: 16155, consumer: b, count: 1, offsets: {orders-1: 44, orders-3: 43, orders-5: 43}}
processed:
- {at: 6109, until: 10926, consumer: a, partition: orders-0, first: 0, end: 37}
- {at: 6114, until: 8322, consumer: b, partition: orders-3, first: 0, end: 28}
- {at: 6308, until: 10937, consumer: a, partition: orders-1, first: 0, end: 37}
- {at: 6313, until: 8426, consumer: b, partition: orders-4, first: 0, end: 28}
- {at: 6507, until: 11025, consumer: a, partition: orders-2, first: 0, end: 37}
- {at: 6514, until: 8436, consumer: b, partition: orders-5, first: 0, end: 28}
- {at: 11190, until: 12825, consumer: b, partition: orders-3, first: 28, end: 43}
- {at: 11240, until: 13029, consumer: a, partition: orders-0, first: 37, end: 44}
- {at: 11250, until: 12933, consumer: a, partition: orders-4, first: 28, end: 43}
- {at: 11279, until: 12930, consumer: b, partition: orders-5, first: 28, end: 43}
- {at: 11343, until: 12827, consumer: a, partition: orders-2, first: 37, end: 43}
- {at: 11373, until: 13035, consumer: b, partition: orders-1, first: 37, end: 44}
log_end: {orders-0: 44, orders-1: 44, orders-2: 43, orders-3: 43, orders-4: 43, orders-5: 43}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 44, orders-1: 44, orders-2: 43, orders-3: 43, orders-4: 43, orders-5: 43}, records: {processed: 260, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 16}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          1          44              44              0               b-434e3c66-aaa6-490f-9534-1cc6a29b853d /127.0.0.1      b'
  - 'billing         orders          3          43              43              0               b-434e3c66-aaa6-490f-9534-1cc6a29b853d /127.0.0.1      b'
  - 'billing         orders          5          43              43              0               b-434e3c66-aaa6-490f-9534-1cc6a29b853d /127.0.0.1      b'
  - 'billing         orders          0          44              44              0               a-f11b17dc-30aa-4899-8842-fc4c62c3c21c /127.0.0.1      a'
  - 'billing         orders          2          43              43              0               a-f11b17dc-30aa-4899-8842-fc4c62c3c21c /127.0.0.1      a'
  - 'billing         orders          4          43              43              0               a-f11b17dc-30aa-4899-8842-fc4c62c3c21c /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          1          0               44              44              0               b-434e3c66-aaa6-490f-9534-1cc6a29b853d /127.0.0.1      b'
  - 'billing         orders          3          0               43              43              0               b-434e3c66-aaa6-490f-9534-1cc6a29b853d /127.0.0.1      b'
  - 'billing         orders          5          0               43              43              0               b-434e3c66-aaa6-490f-9534-1cc6a29b853d /127.0.0.1      b'
  - 'billing         orders          0          0               44              44              0               a-f11b17dc-30aa-4899-8842-fc4c62c3c21c /127.0.0.1      a'
  - 'billing         orders          2          0               43              43              0               a-f11b17dc-30aa-4899-8842-fc4c62c3c21c /127.0.0.1      a'
  - 'billing         orders          4          0               43              43              0               a-f11b17dc-30aa-4899-8842-fc4c62c3c21c /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-434e3c66-aaa6-490f-9534-1cc6a29b853d b                 /127.0.0.1      b               3               '
  - 'billing         a-f11b17dc-30aa-4899-8842-fc4c62c3c21c a                 /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-434e3c66-aaa6-490f-9534-1cc6a29b853d b                 /127.0.0.1      b               3               -               orders:1,3,5         -               -                   '
  - 'billing         a-f11b17dc-30aa-4899-8842-fc4c62c3c21c a                 /127.0.0.1      a               3               -               orders:0,2,4         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:20500  (1)      roundrobin           Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:20500  (1)      roundrobin           Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 39121
