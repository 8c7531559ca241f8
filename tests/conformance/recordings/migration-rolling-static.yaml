# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 4ffd747cd69c7db363b60a2554730311db390b1517932707d2d6c78d1b00d60c
topic_ids: {orders: GRTu98BsTciUoDY46S33zA}
events:
- {at: 2, consumer: a, event: started}
- {at: 49, consumer: a, event: join}
- {at: 62, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 400, consumer: b, event: started}
- {at: 447, consumer: b, event: join}
- {at: 2058, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 2060, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-a24878b2-9ba8-4345-a220-a2d089ab8739}
- {at: 2062, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-7807d163-4666-4af3-9a4b-a9022ed41883}
- {at: 2064, group: billing, event: state, state: Stable, generation: 1}
- {at: 2068, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 2070, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 2078, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 2082, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 2082, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 2085, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 2085, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 2085, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 5006, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 5109, consumer: a, event: stopped}
- {at: 6110, consumer: a, event: started}
- {at: 6128, consumer: a, event: join, member: YB1Hw30gR26Xs5jjfTtptg}
- {at: 6145, group: billing, event: converted, name: consumer}
- {at: 6148, group: billing, event: reconciled, member: YB1Hw30gR26Xs5jjfTtptg, epoch: 1, state: STABLE, assigned: [orders-0, orders-1, orders-2], revoking: []}
- {at: 6331, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 11006, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 11046, consumer: b, event: stopped}
- {at: 12046, consumer: b, event: started}
- {at: 12063, consumer: b, event: join, member: opl7yCEBSVmYrPcrFlqptg}
- {at: 12075, group: billing, event: reconciled, member: opl7yCEBSVmYrPcrFlqptg, epoch: 1, state: STABLE, assigned: [orders-3, orders-4, orders-5], revoking: []}
- {at: 12267, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
commits:
- {at: 5005, until: 5005, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 7072, until: 7072, consumer: b, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 11005, until: 11005, consumer: b, count: 1, offsets: {orders-3: 7, orders-4: 7, orders-5: 7}}
- {at: 11386, until: 11386, consumer: a, count: 1, offsets: {orders-0: 7, orders-1: 7, orders-2: 7}}
- {at: 16386, until: 16386, consumer: a, count: 1, offsets: {orders-0: 7, orders-1: 7, orders-2: 7}}
- {at: 17316, until: 17316, consumer: b, count: 1, offsets: {orders-3: 7, orders-4: 7, orders-5: 7}}
- {at: 21414, until: 21414, consumer: a, count: 1, offsets: {orders-0: 7, orders-1: 7, orders-2: 7}}
processed:
- {at: 2097, until: 2137, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 2101, until: 9039, consumer: b, partition: orders-3, first: 0, end: 7}
- {at: 2147, until: 2187, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 2151, until: 9058, consumer: b, partition: orders-4, first: 0, end: 7}
- {at: 2197, until: 2239, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 2201, until: 9079, consumer: b, partition: orders-5, first: 0, end: 7}
- {at: 9032, until: 9041, consumer: a, partition: orders-0, first: 5, end: 7}
- {at: 9051, until: 9061, consumer: a, partition: orders-1, first: 5, end: 7}
- {at: 9071, until: 9081, consumer: a, partition: orders-2, first: 5, end: 7}
log_start: {}
log_end: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 7, orders-4: 7, orders-5: 7}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 7, orders-1: 7, orders-2: 7, orders-3: 7, orders-4: 7, orders-5: 7}, records: {processed: 42, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 12}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          3          7               7               0               opl7yCEBSVmYrPcrFlqptg /127.0.0.1      b'
  - 'billing         orders          4          7               7               0               opl7yCEBSVmYrPcrFlqptg /127.0.0.1      b'
  - 'billing         orders          5          7               7               0               opl7yCEBSVmYrPcrFlqptg /127.0.0.1      b'
  - 'billing         orders          0          7               7               0               YB1Hw30gR26Xs5jjfTtptg /127.0.0.1      a'
  - 'billing         orders          1          7               7               0               YB1Hw30gR26Xs5jjfTtptg /127.0.0.1      a'
  - 'billing         orders          2          7               7               0               YB1Hw30gR26Xs5jjfTtptg /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          3          0               7               7               0               opl7yCEBSVmYrPcrFlqptg /127.0.0.1      b'
  - 'billing         orders          4          0               7               7               0               opl7yCEBSVmYrPcrFlqptg /127.0.0.1      b'
  - 'billing         orders          5          0               7               7               0               opl7yCEBSVmYrPcrFlqptg /127.0.0.1      b'
  - 'billing         orders          0          0               7               7               0               YB1Hw30gR26Xs5jjfTtptg /127.0.0.1      a'
  - 'billing         orders          1          0               7               7               0               YB1Hw30gR26Xs5jjfTtptg /127.0.0.1      a'
  - 'billing         orders          2          0               7               7               0               YB1Hw30gR26Xs5jjfTtptg /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         opl7yCEBSVmYrPcrFlqptg b                 /127.0.0.1      b               3               '
  - 'billing         YB1Hw30gR26Xs5jjfTtptg a                 /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         opl7yCEBSVmYrPcrFlqptg b                 /127.0.0.1      b               3               1               orders:3,4,5         1               orders:3,4,5        '
  - 'billing         YB1Hw30gR26Xs5jjfTtptg a                 /127.0.0.1      a               3               1               orders:0,1,2         1               orders:0,1,2        '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21604  (1)      uniform              Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21604  (1)      uniform              Stable               1               1                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 40381
