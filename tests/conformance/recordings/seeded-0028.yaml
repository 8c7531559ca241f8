# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 1b5ebc14a501dfe2178eb9f73dba14de9ceba053213f0960f58417720f6411aa
topic_ids: {orders: kelBYHYMTNmt7gCfdbuuEA}
events:
- {at: 0, consumer: a, event: started}
- {at: 58, consumer: a, event: join}
- {at: 63, consumer: a, event: member-id-required, member: a-c64536a3-d754-4827-8a43-ed04281ae3e1}
- {at: 63, consumer: a, event: join}
- {at: 68, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 801, consumer: b, event: started}
- {at: 878, consumer: b, event: join}
- {at: 895, consumer: b, event: member-id-required, member: b-6795865a-1d06-4b44-92a3-c68803c4e23e}
- {at: 897, consumer: b, event: join}
- {at: 5069, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 5071, consumer: b, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: b-6795865a-1d06-4b44-92a3-c68803c4e23e}
- {at: 5075, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: leader, member: a-c64536a3-d754-4827-8a43-ed04281ae3e1}
- {at: 5087, group: billing, event: state, state: Stable, generation: 1}
- {at: 5092, consumer: b, event: assigned, partitions: [orders-1, orders-3, orders-5]}
- {at: 5093, consumer: a, event: assigned, partitions: [orders-0, orders-2, orders-4, orders-6]}
- {at: 5122, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 5124, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 5125, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 5128, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 5128, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 5128, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 5128, consumer: a, event: reset, partition: orders-6, offset: 0}
- {at: 14267, consumer: b, event: killed}
- {at: 20599, group: billing, event: expired, member: b-6795865a-1d06-4b44-92a3-c68803c4e23e}
- {at: 20599, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 21511, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 21540, consumer: a, event: join}
- {at: 21542, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 21542, consumer: a, event: joined, generation: 2, assignor: cooperative-sticky, role: leader, member: a-c64536a3-d754-4827-8a43-ed04281ae3e1}
- {at: 21550, group: billing, event: state, state: Stable, generation: 2}
- {at: 21561, consumer: a, event: assigned, partitions: [orders-1, orders-3, orders-5]}
commits:
- {at: 10102, until: 10102, consumer: b, count: 1, offsets: {orders-1: 34, orders-3: 34, orders-5: 33}}
- {at: 10115, until: 10115, consumer: a, count: 1, offsets: {orders-0: 34, orders-2: 34, orders-4: 33, orders-6: 33}}
- {at: 21511, until: 21511, consumer: a, count: 1, offsets: {orders-0: 59, orders-2: 59, orders-4: 59, orders-6: 58}}
- {at: 21528, until: 21528, consumer: a, count: 1, offsets: {orders-0: 59, orders-2: 59, orders-4: 59, orders-6: 58}}
- {at: 26565, until: 26565, consumer: a, count: 1, offsets: {orders-0: 59, orders-1: 59, orders-2: 59, orders-3: 59, orders-4: 59, orders-5: 58, orders-6: 58}}
processed:
- {at: 5169, until: 14132, consumer: b, partition: orders-1, first: 0, end: 46}
- {at: 5176, until: 18637, consumer: a, partition: orders-0, first: 0, end: 59}
- {at: 5570, until: 14234, consumer: b, partition: orders-3, first: 0, end: 46}
- {at: 5575, until: 18739, consumer: a, partition: orders-2, first: 0, end: 59}
- {at: 5970, until: 14031, consumer: b, partition: orders-5, first: 0, end: 45}
- {at: 5976, until: 18838, consumer: a, partition: orders-4, first: 0, end: 59}
- {at: 6367, until: 18657, consumer: a, partition: orders-6, first: 0, end: 58}
- {at: 22620, until: 23100, consumer: a, partition: orders-1, first: 34, end: 59}
- {at: 23119, until: 23603, consumer: a, partition: orders-3, first: 34, end: 59}
- {at: 23627, until: 24109, consumer: a, partition: orders-5, first: 33, end: 58}
log_start: {}
log_end: {orders-0: 59, orders-1: 59, orders-2: 59, orders-3: 59, orders-4: 59, orders-5: 58, orders-6: 58}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 59, orders-1: 59, orders-2: 59, orders-3: 59, orders-4: 59, orders-5: 58, orders-6: 58}, records: {processed: 411, duplicates: 36, duplicate_effects: 36, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          59              59              0               a-c64536a3-d754-4827-8a43-ed04281ae3e1 /127.0.0.1      a'
  - 'billing         orders          1          59              59              0               a-c64536a3-d754-4827-8a43-ed04281ae3e1 /127.0.0.1      a'
  - 'billing         orders          2          59              59              0               a-c64536a3-d754-4827-8a43-ed04281ae3e1 /127.0.0.1      a'
  - 'billing         orders          3          59              59              0               a-c64536a3-d754-4827-8a43-ed04281ae3e1 /127.0.0.1      a'
  - 'billing         orders          4          59              59              0               a-c64536a3-d754-4827-8a43-ed04281ae3e1 /127.0.0.1      a'
  - 'billing         orders          5          58              58              0               a-c64536a3-d754-4827-8a43-ed04281ae3e1 /127.0.0.1      a'
  - 'billing         orders          6          58              58              0               a-c64536a3-d754-4827-8a43-ed04281ae3e1 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               59              59              0               a-c64536a3-d754-4827-8a43-ed04281ae3e1 /127.0.0.1      a'
  - 'billing         orders          1          0               59              59              0               a-c64536a3-d754-4827-8a43-ed04281ae3e1 /127.0.0.1      a'
  - 'billing         orders          2          0               59              59              0               a-c64536a3-d754-4827-8a43-ed04281ae3e1 /127.0.0.1      a'
  - 'billing         orders          3          0               59              59              0               a-c64536a3-d754-4827-8a43-ed04281ae3e1 /127.0.0.1      a'
  - 'billing         orders          4          0               59              59              0               a-c64536a3-d754-4827-8a43-ed04281ae3e1 /127.0.0.1      a'
  - 'billing         orders          5          0               58              58              0               a-c64536a3-d754-4827-8a43-ed04281ae3e1 /127.0.0.1      a'
  - 'billing         orders          6          0               58              58              0               a-c64536a3-d754-4827-8a43-ed04281ae3e1 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-c64536a3-d754-4827-8a43-ed04281ae3e1 /127.0.0.1      a               7               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-c64536a3-d754-4827-8a43-ed04281ae3e1 /127.0.0.1      a               7               -               orders:0,1,2,3,4,5,6 -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:25245  (1)      cooperative-sticky   Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:25245  (1)      cooperative-sticky   Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 42534
