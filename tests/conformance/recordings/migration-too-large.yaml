# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: bd8ba79a9a498b4250409d559aec97cbf237a60512c568e2b7404762e2fe5d03
topic_ids: {orders: _W9TX0IVRNGAkg8oAnzUTA}
events:
- {at: 1, consumer: a, event: started}
- {at: 40, consumer: a, event: join}
- {at: 48, consumer: a, event: member-id-required, member: a-d26386ff-7288-41f9-8d64-98e0b894f6a8}
- {at: 49, consumer: a, event: join}
- {at: 49, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 400, consumer: b, event: started}
- {at: 419, consumer: b, event: join}
- {at: 423, consumer: b, event: member-id-required, member: b-ee3dc40f-cf9b-4b71-8709-337ccad18d6b}
- {at: 423, consumer: b, event: join}
- {at: 2049, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 2051, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-ee3dc40f-cf9b-4b71-8709-337ccad18d6b}
- {at: 2053, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-d26386ff-7288-41f9-8d64-98e0b894f6a8}
- {at: 2054, group: billing, event: state, state: Stable, generation: 1}
- {at: 2060, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 2063, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 2072, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 2073, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 2073, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 2080, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 2081, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 2081, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 5000, consumer: n, event: started}
- {at: 5014, consumer: n, event: join, member: rQYfJtI6TJW81cNhoO80Pw}
- {at: 5115, consumer: n, event: exception, name: GroupIdNotFoundException}
- {at: 5115, consumer: n, event: failed}
commits:
- {at: 7062, until: 7062, consumer: b, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 7064, until: 7064, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
processed:
- {at: 2099, until: 2140, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 2105, until: 2145, consumer: b, partition: orders-3, first: 0, end: 5}
- {at: 2149, until: 2189, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 2155, until: 2195, consumer: b, partition: orders-4, first: 0, end: 5}
- {at: 2199, until: 2239, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 2205, until: 2244, consumer: b, partition: orders-5, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}, records: {processed: 30, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          5               5               0               b-ee3dc40f-cf9b-4b71-8709-337ccad18d6b /127.0.0.1      b'
  - 'billing         orders          4          5               5               0               b-ee3dc40f-cf9b-4b71-8709-337ccad18d6b /127.0.0.1      b'
  - 'billing         orders          5          5               5               0               b-ee3dc40f-cf9b-4b71-8709-337ccad18d6b /127.0.0.1      b'
  - 'billing         orders          0          5               5               0               a-d26386ff-7288-41f9-8d64-98e0b894f6a8 /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               a-d26386ff-7288-41f9-8d64-98e0b894f6a8 /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               a-d26386ff-7288-41f9-8d64-98e0b894f6a8 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          0               5               5               0               b-ee3dc40f-cf9b-4b71-8709-337ccad18d6b /127.0.0.1      b'
  - 'billing         orders          4          0               5               5               0               b-ee3dc40f-cf9b-4b71-8709-337ccad18d6b /127.0.0.1      b'
  - 'billing         orders          5          0               5               5               0               b-ee3dc40f-cf9b-4b71-8709-337ccad18d6b /127.0.0.1      b'
  - 'billing         orders          0          0               5               5               0               a-d26386ff-7288-41f9-8d64-98e0b894f6a8 /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               a-d26386ff-7288-41f9-8d64-98e0b894f6a8 /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               a-d26386ff-7288-41f9-8d64-98e0b894f6a8 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-ee3dc40f-cf9b-4b71-8709-337ccad18d6b /127.0.0.1      b               3               '
  - 'billing         a-d26386ff-7288-41f9-8d64-98e0b894f6a8 /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-ee3dc40f-cf9b-4b71-8709-337ccad18d6b /127.0.0.1      b               3               -               orders:3,4,5         -               -                   '
  - 'billing         a-d26386ff-7288-41f9-8d64-98e0b894f6a8 /127.0.0.1      a               3               -               orders:0,1,2         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:29077  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:29077  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 22173
