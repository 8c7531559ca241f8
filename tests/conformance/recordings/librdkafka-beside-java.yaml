# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 80abc0cd1c685ea0b502cec9f55a5da2d78f052aa66523f2fc3df294cdc8a624
librdkafka: 2.16.0
topic_ids: {orders: B3ktSMgqQ8WVqawsB1dPwQ}
events:
- {at: 2, consumer: a, event: started}
- {at: 77, consumer: a, event: join}
- {at: 81, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 82, consumer: a, event: member-id-required, member: a-ab70cdc1-da14-4fca-a65a-d272d06036fd}
- {at: 83, consumer: a, event: join}
- {at: 501, consumer: b, event: started}
- {at: 539, consumer: b, event: join}
- {at: 540, consumer: b, event: member-id-required, member: b-caef4157-6f14-42f1-bdb3-750373d007c4}
- {at: 541, consumer: b, event: join}
- {at: 6088, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6090, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-caef4157-6f14-42f1-bdb3-750373d007c4}
- {at: 6091, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-ab70cdc1-da14-4fca-a65a-d272d06036fd}
- {at: 6107, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
- {at: 6107, group: billing, event: state, state: Stable, generation: 1}
- {at: 6111, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 6128, consumer: b, event: reset, partition: orders-2, offset: 0}
- {at: 6128, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6209, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6213, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 11415, consumer: a, event: revoked, partitions: [orders-0, orders-1]}
- {at: 11417, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 11423, consumer: a, event: leave}
- {at: 11426, consumer: a, event: stopped}
- {at: 12099, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 12113, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 12113, group: billing, event: state, state: Stable, generation: 2}
- {at: 12114, consumer: b, event: revoked, partitions: [orders-2, orders-3]}
- {at: 12114, consumer: b, event: join}
- {at: 12114, consumer: b, event: joined, generation: 2, assignor: range, role: leader, member: b-caef4157-6f14-42f1-bdb3-750373d007c4}
- {at: 12114, consumer: b, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3]}
commits:
- {at: 10018, until: 10018, consumer: a, count: 1, offsets: {orders-0: 4, orders-1: 4}}
- {at: 11108, until: 11108, consumer: b, count: 1, offsets: {orders-2: 4, orders-3: 4}}
- {at: 11422, until: 11422, consumer: a, count: 1, offsets: {orders-0: 4, orders-1: 4}}
- {at: 12114, until: 12114, consumer: b, count: 1, offsets: {orders-2: 4, orders-3: 4}}
processed:
- {at: 6180, until: 6212, consumer: b, partition: orders-2, first: 0, end: 4}
- {at: 6220, until: 6250, consumer: b, partition: orders-3, first: 0, end: 4}
- {at: 6224, until: 6254, consumer: a, partition: orders-1, first: 0, end: 4}
- {at: 6264, until: 6295, consumer: a, partition: orders-0, first: 0, end: 4}
log_start: {}
log_end: {orders-0: 4, orders-1: 4, orders-2: 4, orders-3: 4}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 4, orders-1: 4, orders-2: 4, orders-3: 4}, records: {processed: 16, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 16}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          4               4               0               b-caef4157-6f14-42f1-bdb3-750373d007c4 /127.0.0.1      b'
  - 'billing         orders          1          4               4               0               b-caef4157-6f14-42f1-bdb3-750373d007c4 /127.0.0.1      b'
  - 'billing         orders          2          4               4               0               b-caef4157-6f14-42f1-bdb3-750373d007c4 /127.0.0.1      b'
  - 'billing         orders          3          4               4               0               b-caef4157-6f14-42f1-bdb3-750373d007c4 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               4               4               0               b-caef4157-6f14-42f1-bdb3-750373d007c4 /127.0.0.1      b'
  - 'billing         orders          1          0               4               4               0               b-caef4157-6f14-42f1-bdb3-750373d007c4 /127.0.0.1      b'
  - 'billing         orders          2          0               4               4               0               b-caef4157-6f14-42f1-bdb3-750373d007c4 /127.0.0.1      b'
  - 'billing         orders          3          0               4               4               0               b-caef4157-6f14-42f1-bdb3-750373d007c4 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-caef4157-6f14-42f1-bdb3-750373d007c4 /127.0.0.1      b               4               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-caef4157-6f14-42f1-bdb3-750373d007c4 /127.0.0.1      b               4               -               orders:0,1,2,3       -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:29039  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:29039  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 25074
