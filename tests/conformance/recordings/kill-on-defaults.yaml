# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: d0cfc83d7c095480310645889b08f9975200b2d5bcea3be22ed1d355bea88f25
events:
- {at: 0, consumer: a, event: started}
- {at: 62, consumer: a, event: join}
- {at: 69, consumer: a, event: member-id-required, member: a-5fb3ecb9-2876-4cc2-be87-976d7ab5c372}
- {at: 71, consumer: a, event: join}
- {at: 72, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1001, consumer: b, event: started}
- {at: 1051, consumer: b, event: join}
- {at: 1054, consumer: b, event: member-id-required, member: b-04d991c8-f66b-489a-97c9-8ea322db19b4}
- {at: 1056, consumer: b, event: join}
- {at: 6074, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6077, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-04d991c8-f66b-489a-97c9-8ea322db19b4}
- {at: 6079, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-5fb3ecb9-2876-4cc2-be87-976d7ab5c372}
- {at: 6082, group: billing, event: state, state: Stable, generation: 1}
- {at: 6087, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6089, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6119, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6124, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6124, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 6130, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6130, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6130, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 13597, consumer: b, event: killed}
- {at: 57095, group: billing, event: expired, member: b-04d991c8-f66b-489a-97c9-8ea322db19b4}
- {at: 57095, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 57122, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 57171, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 57171, group: billing, event: state, state: Stable, generation: 2}
- {at: 57171, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 57171, consumer: a, event: join}
- {at: 57171, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-5fb3ecb9-2876-4cc2-be87-976d7ab5c372}
- {at: 57172, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
commits:
- {at: 11091, until: 11091, consumer: b, count: 1, offsets: {orders-3: 37, orders-4: 36, orders-5: 36}}
- {at: 11092, until: 11092, consumer: a, count: 1, offsets: {orders-0: 37, orders-1: 37, orders-2: 37}}
- {at: 16091, until: 16091, consumer: a, count: 1, offsets: {orders-0: 54, orders-1: 54, orders-2: 53}}
- {at: 21093, until: 21093, consumer: a, count: 1, offsets: {orders-0: 70, orders-1: 70, orders-2: 70}}
- {at: 26093, until: 26093, consumer: a, count: 1, offsets: {orders-0: 87, orders-1: 87, orders-2: 87}}
- {at: 31093, until: 31093, consumer: a, count: 1, offsets: {orders-0: 100, orders-1: 100, orders-2: 100}}
- {at: 36092, until: 36092, consumer: a, count: 1, offsets: {orders-0: 100, orders-1: 100, orders-2: 100}}
- {at: 41093, until: 41093, consumer: a, count: 1, offsets: {orders-0: 100, orders-1: 100, orders-2: 100}}
- {at: 46094, until: 46094, consumer: a, count: 1, offsets: {orders-0: 100, orders-1: 100, orders-2: 100}}
- {at: 51096, until: 51096, consumer: a, count: 1, offsets: {orders-0: 100, orders-1: 100, orders-2: 100}}
- {at: 56102, until: 56102, consumer: a, count: 1, offsets: {orders-0: 100, orders-1: 100, orders-2: 100}}
- {at: 57171, until: 57171, consumer: a, count: 1, offsets: {orders-0: 100, orders-1: 100, orders-2: 100}}
- {at: 62155, until: 62155, consumer: a, count: 1, offsets: {orders-0: 100, orders-1: 100, orders-2: 100, orders-3: 100, orders-4: 100, orders-5: 100}}
- {at: 67154, until: 67154, consumer: a, count: 1, offsets: {orders-0: 100, orders-1: 100, orders-2: 100, orders-3: 100, orders-4: 100, orders-5: 100}}
processed:
- {at: 6163, until: 13442, consumer: b, partition: orders-3, first: 0, end: 45}
- {at: 6171, until: 29820, consumer: a, partition: orders-0, first: 0, end: 100}
- {at: 6363, until: 13531, consumer: b, partition: orders-4, first: 0, end: 45}
- {at: 6381, until: 29830, consumer: a, partition: orders-1, first: 0, end: 100}
- {at: 6563, until: 13543, consumer: b, partition: orders-5, first: 0, end: 45}
- {at: 6590, until: 29921, consumer: a, partition: orders-2, first: 0, end: 100}
- {at: 57603, until: 58225, consumer: a, partition: orders-3, first: 37, end: 100}
- {at: 58234, until: 58866, consumer: a, partition: orders-4, first: 36, end: 100}
- {at: 58874, until: 59504, consumer: a, partition: orders-5, first: 36, end: 100}
log_end: {orders-0: 100, orders-1: 100, orders-2: 100, orders-3: 100, orders-4: 100, orders-5: 100}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 100, orders-1: 100, orders-2: 100, orders-3: 100, orders-4: 100, orders-5: 100}, records: {processed: 600, duplicates: 26, duplicate_effects: 26, lost: 0, skipped: 0, pending: 0}, pace: 11}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          100             100             0               a-5fb3ecb9-2876-4cc2-be87-976d7ab5c372 /127.0.0.1      a'
  - 'billing         orders          1          100             100             0               a-5fb3ecb9-2876-4cc2-be87-976d7ab5c372 /127.0.0.1      a'
  - 'billing         orders          2          100             100             0               a-5fb3ecb9-2876-4cc2-be87-976d7ab5c372 /127.0.0.1      a'
  - 'billing         orders          3          100             100             0               a-5fb3ecb9-2876-4cc2-be87-976d7ab5c372 /127.0.0.1      a'
  - 'billing         orders          4          100             100             0               a-5fb3ecb9-2876-4cc2-be87-976d7ab5c372 /127.0.0.1      a'
  - 'billing         orders          5          100             100             0               a-5fb3ecb9-2876-4cc2-be87-976d7ab5c372 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               100             100             0               a-5fb3ecb9-2876-4cc2-be87-976d7ab5c372 /127.0.0.1      a'
  - 'billing         orders          1          0               100             100             0               a-5fb3ecb9-2876-4cc2-be87-976d7ab5c372 /127.0.0.1      a'
  - 'billing         orders          2          0               100             100             0               a-5fb3ecb9-2876-4cc2-be87-976d7ab5c372 /127.0.0.1      a'
  - 'billing         orders          3          0               100             100             0               a-5fb3ecb9-2876-4cc2-be87-976d7ab5c372 /127.0.0.1      a'
  - 'billing         orders          4          0               100             100             0               a-5fb3ecb9-2876-4cc2-be87-976d7ab5c372 /127.0.0.1      a'
  - 'billing         orders          5          0               100             100             0               a-5fb3ecb9-2876-4cc2-be87-976d7ab5c372 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-5fb3ecb9-2876-4cc2-be87-976d7ab5c372 /127.0.0.1      a               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-5fb3ecb9-2876-4cc2-be87-976d7ab5c372 /127.0.0.1      a               6               -               orders:0,1,2,3,4,5   -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:26507  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:26507  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 84310
