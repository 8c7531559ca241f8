# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: a4ebde82a6c8d710c52b3e125b62924ae3139ff229e88576b3a72daa853fbf21
events:
- {at: 0, consumer: a, event: started}
- {at: 52, consumer: a, event: join}
- {at: 64, consumer: a, event: member-id-required, member: a-4a49b418-e822-44b3-a58a-b37df0c9e051}
- {at: 65, consumer: a, event: join}
- {at: 67, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1042, consumer: b, event: join}
- {at: 1047, consumer: b, event: member-id-required, member: b-8a4d6b3b-c8e4-4cce-9fd6-023812aff48e}
- {at: 1048, consumer: b, event: join}
- {at: 6069, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6074, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-4a49b418-e822-44b3-a58a-b37df0c9e051}
- {at: 6077, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-8a4d6b3b-c8e4-4cce-9fd6-023812aff48e}
- {at: 6091, group: billing, event: state, state: Stable, generation: 1}
- {at: 6101, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6105, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6160, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6163, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6165, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6167, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 6168, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6168, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 13577, consumer: b, event: killed}
- {at: 15550, consumer: b, event: started}
- {at: 15587, consumer: b, event: join}
- {at: 15590, consumer: b, event: member-id-required, member: b-9fbfe90d-8ee2-4cf1-9551-f2bdb481fe1e}
- {at: 15591, consumer: b, event: join}
- {at: 15593, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 16102, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 16121, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 16121, consumer: a, event: join}
- {at: 19604, group: billing, event: expired, member: b-8a4d6b3b-c8e4-4cce-9fd6-023812aff48e}
- {at: 19604, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 19605, consumer: b, event: joined, generation: 2, assignor: range, role: follower, member: b-9fbfe90d-8ee2-4cf1-9551-f2bdb481fe1e}
- {at: 19607, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-4a49b418-e822-44b3-a58a-b37df0c9e051}
- {at: 19612, group: billing, event: state, state: Stable, generation: 2}
- {at: 19614, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 19620, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
commits:
- {at: 11117, until: 11117, consumer: b, count: 1, offsets: {orders-3: 37, orders-4: 36, orders-5: 36}}
- {at: 11121, until: 11121, consumer: a, count: 1, offsets: {orders-0: 37, orders-1: 37, orders-2: 37}}
- {at: 16121, until: 16121, consumer: a, count: 1, offsets: {orders-0: 54, orders-1: 54, orders-2: 53}}
- {at: 24619, until: 24619, consumer: a, count: 1, offsets: {orders-0: 70, orders-1: 70, orders-2: 70}}
- {at: 24622, until: 24622, consumer: b, count: 1, offsets: {orders-3: 70, orders-4: 70, orders-5: 70}}
processed:
- {at: 6205, until: 13434, consumer: b, partition: orders-3, first: 0, end: 45}
- {at: 6216, until: 16020, consumer: a, partition: orders-0, first: 0, end: 54}
- {at: 6405, until: 13537, consumer: b, partition: orders-4, first: 0, end: 45}
- {at: 6425, until: 16030, consumer: a, partition: orders-1, first: 0, end: 54}
- {at: 6606, until: 13545, consumer: b, partition: orders-5, first: 0, end: 45}
- {at: 6635, until: 15821, consumer: a, partition: orders-2, first: 0, end: 53}
- {at: 19663, until: 20820, consumer: a, partition: orders-0, first: 54, end: 70}
- {at: 19683, until: 20921, consumer: b, partition: orders-3, first: 37, end: 70}
- {at: 19782, until: 20830, consumer: a, partition: orders-1, first: 54, end: 70}
- {at: 19902, until: 20921, consumer: a, partition: orders-2, first: 53, end: 70}
- {at: 19963, until: 21020, consumer: b, partition: orders-4, first: 36, end: 70}
- {at: 20252, until: 21030, consumer: b, partition: orders-5, first: 36, end: 70}
log_end: {orders-0: 70, orders-1: 70, orders-2: 70, orders-3: 70, orders-4: 70, orders-5: 70}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 70, orders-1: 70, orders-2: 70, orders-3: 70, orders-4: 70, orders-5: 70}, records: {processed: 420, duplicates: 26, duplicate_effects: 26, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          70              70              0               b-9fbfe90d-8ee2-4cf1-9551-f2bdb481fe1e /127.0.0.1      b'
  - 'billing         orders          4          70              70              0               b-9fbfe90d-8ee2-4cf1-9551-f2bdb481fe1e /127.0.0.1      b'
  - 'billing         orders          5          70              70              0               b-9fbfe90d-8ee2-4cf1-9551-f2bdb481fe1e /127.0.0.1      b'
  - 'billing         orders          0          70              70              0               a-4a49b418-e822-44b3-a58a-b37df0c9e051 /127.0.0.1      a'
  - 'billing         orders          1          70              70              0               a-4a49b418-e822-44b3-a58a-b37df0c9e051 /127.0.0.1      a'
  - 'billing         orders          2          70              70              0               a-4a49b418-e822-44b3-a58a-b37df0c9e051 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          0               70              70              0               b-9fbfe90d-8ee2-4cf1-9551-f2bdb481fe1e /127.0.0.1      b'
  - 'billing         orders          4          0               70              70              0               b-9fbfe90d-8ee2-4cf1-9551-f2bdb481fe1e /127.0.0.1      b'
  - 'billing         orders          5          0               70              70              0               b-9fbfe90d-8ee2-4cf1-9551-f2bdb481fe1e /127.0.0.1      b'
  - 'billing         orders          0          0               70              70              0               a-4a49b418-e822-44b3-a58a-b37df0c9e051 /127.0.0.1      a'
  - 'billing         orders          1          0               70              70              0               a-4a49b418-e822-44b3-a58a-b37df0c9e051 /127.0.0.1      a'
  - 'billing         orders          2          0               70              70              0               a-4a49b418-e822-44b3-a58a-b37df0c9e051 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-9fbfe90d-8ee2-4cf1-9551-f2bdb481fe1e /127.0.0.1      b               3               '
  - 'billing         a-4a49b418-e822-44b3-a58a-b37df0c9e051 /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-9fbfe90d-8ee2-4cf1-9551-f2bdb481fe1e /127.0.0.1      b               3               -               orders:3,4,5         -               -                   '
  - 'billing         a-4a49b418-e822-44b3-a58a-b37df0c9e051 /127.0.0.1      a               3               -               orders:0,1,2         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:26677  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:26677  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 39759
