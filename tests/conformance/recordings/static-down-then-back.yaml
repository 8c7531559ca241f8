# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 2500cdb59e30fb89075e742b5a56afae859ab5075b2c81502338bd88ce741d9f
events:
- {at: 0, consumer: a, event: started}
- {at: 78, consumer: a, event: join}
- {at: 84, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1070, consumer: b, event: join}
- {at: 6083, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6084, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-334d55d0-de2e-4029-91b5-8168be1a29b9}
- {at: 6087, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-48ba5b49-b8c7-450f-83fb-869aaa481c34}
- {at: 6091, group: billing, event: state, state: Stable, generation: 1}
- {at: 6097, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6097, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6119, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6128, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6128, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6128, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6129, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6129, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 8559, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 8626, consumer: b, event: stopped}
- {at: 10551, consumer: c, event: started}
- {at: 10597, consumer: c, event: join}
- {at: 10603, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 11105, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 11159, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 11159, consumer: a, event: join}
- {at: 15551, consumer: b, event: started}
- {at: 15592, consumer: b, event: join}
- {at: 15597, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 15598, consumer: b, event: joined, generation: 2, assignor: range, role: follower, member: b-2c8114f8-4c7c-41c6-b32a-d054efe91a09}
- {at: 15598, consumer: c, event: joined, generation: 2, assignor: range, role: follower, member: c-31ae0292-8f9a-4ebb-b133-1e34960d6094}
- {at: 15601, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-48ba5b49-b8c7-450f-83fb-869aaa481c34}
- {at: 15604, group: billing, event: state, state: Stable, generation: 2}
- {at: 15607, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 15609, consumer: c, event: assigned, partitions: [orders-4, orders-5]}
- {at: 15611, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
commits:
- {at: 8558, until: 8558, consumer: b, count: 1, offsets: {orders-3: 28, orders-4: 28, orders-5: 28}}
- {at: 11159, until: 11159, consumer: a, count: 2, offsets: {orders-0: 37, orders-1: 37, orders-2: 37}}
- {at: 20612, until: 20612, consumer: a, count: 1, offsets: {orders-0: 57, orders-1: 57}}
- {at: 20613, until: 20613, consumer: c, count: 1, offsets: {orders-4: 56, orders-5: 56}}
- {at: 20617, until: 20617, consumer: b, count: 1, offsets: {orders-2: 57, orders-3: 57}}
processed:
- {at: 6156, until: 10926, consumer: a, partition: orders-0, first: 0, end: 37}
- {at: 6162, until: 8324, consumer: b, partition: orders-3, first: 0, end: 28}
- {at: 6362, until: 8425, consumer: b, partition: orders-4, first: 0, end: 28}
- {at: 6365, until: 10939, consumer: a, partition: orders-1, first: 0, end: 37}
- {at: 6562, until: 8436, consumer: b, partition: orders-5, first: 0, end: 28}
- {at: 6576, until: 11027, consumer: a, partition: orders-2, first: 0, end: 37}
- {at: 15665, until: 16924, consumer: a, partition: orders-0, first: 37, end: 57}
- {at: 15675, until: 17023, consumer: b, partition: orders-2, first: 37, end: 57}
- {at: 15690, until: 16828, consumer: c, partition: orders-4, first: 28, end: 56}
- {at: 15815, until: 16934, consumer: a, partition: orders-1, first: 37, end: 57}
- {at: 15823, until: 17033, consumer: b, partition: orders-3, first: 28, end: 57}
- {at: 15929, until: 16839, consumer: c, partition: orders-5, first: 28, end: 56}
log_end: {orders-0: 57, orders-1: 57, orders-2: 57, orders-3: 57, orders-4: 56, orders-5: 56}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 57, orders-1: 57, orders-2: 57, orders-3: 57, orders-4: 56, orders-5: 56}, records: {processed: 340, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 16}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          4          56              56              0               c-31ae0292-8f9a-4ebb-b133-1e34960d6094 /127.0.0.1      c'
  - 'billing         orders          5          56              56              0               c-31ae0292-8f9a-4ebb-b133-1e34960d6094 /127.0.0.1      c'
  - 'billing         orders          2          57              57              0               b-2c8114f8-4c7c-41c6-b32a-d054efe91a09 /127.0.0.1      b'
  - 'billing         orders          3          57              57              0               b-2c8114f8-4c7c-41c6-b32a-d054efe91a09 /127.0.0.1      b'
  - 'billing         orders          0          57              57              0               a-48ba5b49-b8c7-450f-83fb-869aaa481c34 /127.0.0.1      a'
  - 'billing         orders          1          57              57              0               a-48ba5b49-b8c7-450f-83fb-869aaa481c34 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          4          0               56              56              0               c-31ae0292-8f9a-4ebb-b133-1e34960d6094 /127.0.0.1      c'
  - 'billing         orders          5          0               56              56              0               c-31ae0292-8f9a-4ebb-b133-1e34960d6094 /127.0.0.1      c'
  - 'billing         orders          2          0               57              57              0               b-2c8114f8-4c7c-41c6-b32a-d054efe91a09 /127.0.0.1      b'
  - 'billing         orders          3          0               57              57              0               b-2c8114f8-4c7c-41c6-b32a-d054efe91a09 /127.0.0.1      b'
  - 'billing         orders          0          0               57              57              0               a-48ba5b49-b8c7-450f-83fb-869aaa481c34 /127.0.0.1      a'
  - 'billing         orders          1          0               57              57              0               a-48ba5b49-b8c7-450f-83fb-869aaa481c34 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         c-31ae0292-8f9a-4ebb-b133-1e34960d6094 c                 /127.0.0.1      c               2               '
  - 'billing         b-2c8114f8-4c7c-41c6-b32a-d054efe91a09 b                 /127.0.0.1      b               2               '
  - 'billing         a-48ba5b49-b8c7-450f-83fb-869aaa481c34 a                 /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         c-31ae0292-8f9a-4ebb-b133-1e34960d6094 c                 /127.0.0.1      c               2               -               orders:4,5           -               -                   '
  - 'billing         b-2c8114f8-4c7c-41c6-b32a-d054efe91a09 b                 /127.0.0.1      b               2               -               orders:2,3           -               -                   '
  - 'billing         a-48ba5b49-b8c7-450f-83fb-869aaa481c34 a                 /127.0.0.1      a               2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:22648  (1)      range                Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:22648  (1)      range                Stable               -               -                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 36854
