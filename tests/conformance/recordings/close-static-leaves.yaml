# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: e64721c3b256de86efc30a98dd6a7791ce8ad62a4e3c60ea6822058d67e59e97
topic_ids: {orders: F8_TnCUcRqKn3tndezwQkw}
events:
- {at: 1, consumer: a, event: started}
- {at: 47, consumer: a, event: join}
- {at: 51, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 401, consumer: b, event: started}
- {at: 434, consumer: b, event: join}
- {at: 2051, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 2054, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-3f3c3bb3-b284-4397-b9c3-ab12677a4173}
- {at: 2054, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-9aa94aa8-9745-4f98-8677-c900bd08c915}
- {at: 2058, group: billing, event: state, state: Stable, generation: 1}
- {at: 2060, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 2064, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 2083, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 2086, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 2086, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 2086, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 2086, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 2086, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 4008, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 4008, consumer: b, event: leave}
- {at: 4009, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 4130, consumer: b, event: stopped}
- {at: 5061, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 5094, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 5094, group: billing, event: state, state: Stable, generation: 2}
- {at: 5096, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 5097, consumer: a, event: join}
- {at: 5098, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-9aa94aa8-9745-4f98-8677-c900bd08c915}
- {at: 5100, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
commits:
- {at: 4006, until: 4006, consumer: b, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 5096, until: 5096, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 10093, until: 10093, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
processed:
- {at: 2121, until: 2162, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 2133, until: 2172, consumer: b, partition: orders-3, first: 0, end: 5}
- {at: 2172, until: 2212, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 2181, until: 2223, consumer: b, partition: orders-4, first: 0, end: 5}
- {at: 2222, until: 2262, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 2232, until: 2273, consumer: b, partition: orders-5, first: 0, end: 5}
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
  - 'billing         orders          0          5               5               0               a-9aa94aa8-9745-4f98-8677-c900bd08c915 /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               a-9aa94aa8-9745-4f98-8677-c900bd08c915 /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               a-9aa94aa8-9745-4f98-8677-c900bd08c915 /127.0.0.1      a'
  - 'billing         orders          3          5               5               0               a-9aa94aa8-9745-4f98-8677-c900bd08c915 /127.0.0.1      a'
  - 'billing         orders          4          5               5               0               a-9aa94aa8-9745-4f98-8677-c900bd08c915 /127.0.0.1      a'
  - 'billing         orders          5          5               5               0               a-9aa94aa8-9745-4f98-8677-c900bd08c915 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               a-9aa94aa8-9745-4f98-8677-c900bd08c915 /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               a-9aa94aa8-9745-4f98-8677-c900bd08c915 /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               a-9aa94aa8-9745-4f98-8677-c900bd08c915 /127.0.0.1      a'
  - 'billing         orders          3          0               5               5               0               a-9aa94aa8-9745-4f98-8677-c900bd08c915 /127.0.0.1      a'
  - 'billing         orders          4          0               5               5               0               a-9aa94aa8-9745-4f98-8677-c900bd08c915 /127.0.0.1      a'
  - 'billing         orders          5          0               5               5               0               a-9aa94aa8-9745-4f98-8677-c900bd08c915 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-9aa94aa8-9745-4f98-8677-c900bd08c915 a                 /127.0.0.1      a               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-9aa94aa8-9745-4f98-8677-c900bd08c915 a                 /127.0.0.1      a               6               -               orders:0,1,2,3,4,5   -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:27339  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:27339  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 21169
