# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 5d0a93b667489e0c9f1f19aff71f20f4e8e79c6b3466179e4069b0d50b42dc11
events:
- {at: 0, consumer: a, event: started}
- {at: 41, consumer: a, event: join}
- {at: 47, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1001, consumer: b, event: started}
- {at: 1055, consumer: b, event: join}
- {at: 6048, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6051, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-529238d0-9e9a-4246-b224-43db5bce149c}
- {at: 6055, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-11effbe6-2819-4739-90ee-aad25522dd17}
- {at: 6059, group: billing, event: state, state: Stable, generation: 1}
- {at: 6066, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6068, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6101, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6104, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6104, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6110, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6110, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6110, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 8562, consumer: b, event: killed}
- {at: 10551, consumer: c, event: started}
- {at: 10655, consumer: c, event: join}
- {at: 10665, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 11064, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 11111, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 11111, consumer: a, event: join}
- {at: 17165, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 17167, consumer: c, event: joined, generation: 2, assignor: range, role: follower, member: c-5fc73127-062a-41a3-87fe-51170e02b853}
- {at: 17169, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-529238d0-9e9a-4246-b224-43db5bce149c}
- {at: 17171, group: billing, event: state, state: Stable, generation: 2}
- {at: 17175, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 17175, consumer: c, event: assigned, partitions: [orders-4, orders-5]}
- {at: 17191, consumer: c, event: reset, partition: orders-4, offset: 0}
- {at: 17193, consumer: c, event: reset, partition: orders-5, offset: 0}
- {at: 23667, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 24175, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 24183, consumer: a, event: revoked, partitions: [orders-0, orders-1]}
- {at: 24183, consumer: a, event: join}
- {at: 24183, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 24189, consumer: c, event: revoked, partitions: [orders-4, orders-5]}
- {at: 24190, consumer: c, event: join}
- {at: 24193, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 24197, consumer: a, event: joined, generation: 3, assignor: range, role: leader, member: a-529238d0-9e9a-4246-b224-43db5bce149c}
- {at: 24198, consumer: c, event: joined, generation: 3, assignor: range, role: follower, member: c-5fc73127-062a-41a3-87fe-51170e02b853}
- {at: 24201, group: billing, event: state, state: Stable, generation: 3}
- {at: 24209, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 24211, consumer: c, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 24309, consumer: c, event: reset, partition: orders-3, offset: 0}
commits:
- {at: 11110, until: 11110, consumer: a, count: 1, offsets: {orders-0: 27, orders-1: 27, orders-2: 27}}
- {at: 22179, until: 22179, consumer: a, count: 1, offsets: {orders-0: 27, orders-1: 27}}
- {at: 22182, until: 22182, consumer: c, count: 1, offsets: {orders-4: 26, orders-5: 26}}
- {at: 24182, until: 24182, consumer: a, count: 1, offsets: {orders-0: 27, orders-1: 27}}
- {at: 24188, until: 24188, consumer: c, count: 1, offsets: {orders-4: 26, orders-5: 26}}
- {at: 29214, until: 29214, consumer: a, count: 1, offsets: {orders-0: 27, orders-1: 27, orders-2: 27}}
- {at: 29215, until: 29215, consumer: c, count: 1, offsets: {orders-3: 27, orders-4: 26, orders-5: 26}}
processed:
- {at: 6152, until: 7946, consumer: a, partition: orders-0, first: 0, end: 27}
- {at: 6157, until: 8043, consumer: b, partition: orders-3, first: 0, end: 27}
- {at: 6352, until: 7955, consumer: a, partition: orders-1, first: 0, end: 27}
- {at: 6354, until: 7833, consumer: b, partition: orders-4, first: 0, end: 26}
- {at: 6555, until: 8044, consumer: a, partition: orders-2, first: 0, end: 27}
- {at: 6557, until: 7841, consumer: b, partition: orders-5, first: 0, end: 26}
- {at: 17225, until: 17474, consumer: c, partition: orders-4, first: 0, end: 26}
- {at: 17483, until: 17735, consumer: c, partition: orders-5, first: 0, end: 26}
- {at: 24335, until: 24596, consumer: c, partition: orders-3, first: 0, end: 27}
log_end: {orders-0: 27, orders-1: 27, orders-2: 27, orders-3: 27, orders-4: 26, orders-5: 26}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 27, orders-1: 27, orders-2: 27, orders-3: 27, orders-4: 26, orders-5: 26}, records: {processed: 160, duplicates: 79, duplicate_effects: 79, lost: 0, skipped: 0, pending: 0}, pace: 27}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          27              27              0               c-5fc73127-062a-41a3-87fe-51170e02b853 /127.0.0.1      c'
  - 'billing         orders          4          26              26              0               c-5fc73127-062a-41a3-87fe-51170e02b853 /127.0.0.1      c'
  - 'billing         orders          5          26              26              0               c-5fc73127-062a-41a3-87fe-51170e02b853 /127.0.0.1      c'
  - 'billing         orders          0          27              27              0               a-529238d0-9e9a-4246-b224-43db5bce149c /127.0.0.1      a'
  - 'billing         orders          1          27              27              0               a-529238d0-9e9a-4246-b224-43db5bce149c /127.0.0.1      a'
  - 'billing         orders          2          27              27              0               a-529238d0-9e9a-4246-b224-43db5bce149c /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          0               27              27              0               c-5fc73127-062a-41a3-87fe-51170e02b853 /127.0.0.1      c'
  - 'billing         orders          4          0               26              26              0               c-5fc73127-062a-41a3-87fe-51170e02b853 /127.0.0.1      c'
  - 'billing         orders          5          0               26              26              0               c-5fc73127-062a-41a3-87fe-51170e02b853 /127.0.0.1      c'
  - 'billing         orders          0          0               27              27              0               a-529238d0-9e9a-4246-b224-43db5bce149c /127.0.0.1      a'
  - 'billing         orders          1          0               27              27              0               a-529238d0-9e9a-4246-b224-43db5bce149c /127.0.0.1      a'
  - 'billing         orders          2          0               27              27              0               a-529238d0-9e9a-4246-b224-43db5bce149c /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         c-5fc73127-062a-41a3-87fe-51170e02b853 c                 /127.0.0.1      c               3               '
  - 'billing         a-529238d0-9e9a-4246-b224-43db5bce149c a                 /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         c-5fc73127-062a-41a3-87fe-51170e02b853 c                 /127.0.0.1      c               3               -               orders:3,4,5         -               -                   '
  - 'billing         a-529238d0-9e9a-4246-b224-43db5bce149c a                 /127.0.0.1      a               3               -               orders:0,1,2         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:26522  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:26522  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 44657
