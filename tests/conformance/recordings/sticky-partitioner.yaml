# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: d763fc03b397a5417517b4d004355ef4d974105fe9eb1cad5943ce50af4daed5
events:
- {at: 0, consumer: a, event: started}
- {at: 122, consumer: a, event: join}
- {at: 146, consumer: a, event: member-id-required, member: a-b41cae9f-c0f9-4f58-acda-abeabee811c9}
- {at: 149, consumer: a, event: join}
- {at: 152, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3159, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3166, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-b41cae9f-c0f9-4f58-acda-abeabee811c9}
- {at: 3180, group: billing, event: state, state: Stable, generation: 1}
- {at: 3208, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 3297, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3298, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3299, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 3299, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 3299, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 3299, consumer: a, event: reset, partition: orders-5, offset: 0}
commits:
- {at: 8210, until: 8210, consumer: a, count: 1, offsets: {orders-0: 50, orders-1: 0, orders-2: 0, orders-3: 0, orders-4: 0, orders-5: 0}}
processed:
- {at: 3394, until: 3883, consumer: a, partition: orders-0, first: 0, end: 50}
log_end: {orders-0: 50, orders-1: 0, orders-2: 0, orders-3: 0, orders-4: 0, orders-5: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 50, orders-1: 0, orders-2: 0, orders-3: 0, orders-4: 0, orders-5: 0}, records: {processed: 50, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 50}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          50              50              0               a-b41cae9f-c0f9-4f58-acda-abeabee811c9 /127.0.0.1      a'
  - 'billing         orders          1          0               0               0               a-b41cae9f-c0f9-4f58-acda-abeabee811c9 /127.0.0.1      a'
  - 'billing         orders          2          0               0               0               a-b41cae9f-c0f9-4f58-acda-abeabee811c9 /127.0.0.1      a'
  - 'billing         orders          3          0               0               0               a-b41cae9f-c0f9-4f58-acda-abeabee811c9 /127.0.0.1      a'
  - 'billing         orders          4          0               0               0               a-b41cae9f-c0f9-4f58-acda-abeabee811c9 /127.0.0.1      a'
  - 'billing         orders          5          0               0               0               a-b41cae9f-c0f9-4f58-acda-abeabee811c9 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               50              50              0               a-b41cae9f-c0f9-4f58-acda-abeabee811c9 /127.0.0.1      a'
  - 'billing         orders          1          -               0               0               0               a-b41cae9f-c0f9-4f58-acda-abeabee811c9 /127.0.0.1      a'
  - 'billing         orders          2          -               0               0               0               a-b41cae9f-c0f9-4f58-acda-abeabee811c9 /127.0.0.1      a'
  - 'billing         orders          3          -               0               0               0               a-b41cae9f-c0f9-4f58-acda-abeabee811c9 /127.0.0.1      a'
  - 'billing         orders          4          -               0               0               0               a-b41cae9f-c0f9-4f58-acda-abeabee811c9 /127.0.0.1      a'
  - 'billing         orders          5          -               0               0               0               a-b41cae9f-c0f9-4f58-acda-abeabee811c9 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-b41cae9f-c0f9-4f58-acda-abeabee811c9 /127.0.0.1      a               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-b41cae9f-c0f9-4f58-acda-abeabee811c9 /127.0.0.1      a               6               -               orders:0,1,2,3,4,5   -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:23187  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:23187  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 32031
