# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: b1e0f5be7ed4f9d8159c7c184e5d132aa92d902351e12d2dc85c68aad8814cd1
topic_ids: {orders: 4IWA0cTLToS8LyPoIrsnqA, orders-dlt: 0cRFO1rRSFCzkVuAW00zbw}
events:
- {at: 0, consumer: a, event: started}
- {at: 179, consumer: a, event: join}
- {at: 189, consumer: a, event: member-id-required, member: a-0-48526d33-426a-4454-9c43-be065f396865}
- {at: 190, consumer: a, event: join}
- {at: 190, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3190, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3191, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-0-48526d33-426a-4454-9c43-be065f396865}
- {at: 3194, group: billing, event: state, state: Stable, generation: 1}
- {at: 3212, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3214, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3215, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 4735, consumer: a, event: exception, name: RuntimeException}
- {at: 5742, consumer: a, event: exception, name: RuntimeException}
- {at: 6752, consumer: a, event: exception, name: RuntimeException}
commits:
- {at: 4622, until: 4735, consumer: a, count: 3, offsets: {orders-1: 3}}
- {at: 7326, until: 7550, consumer: a, count: 5, offsets: {orders-1: 8}}
processed:
- {at: 4613, until: 4730, consumer: a, partition: orders-1, first: 0, end: 3}
- {at: 7382, until: 7545, consumer: a, partition: orders-1, first: 4, end: 8}
log_start: {}
log_end: {orders-0: 0, orders-1: 8, orders-dlt-0: 0, orders-dlt-1: 1}
groups:
- {group: billing, coordinator: 1, committed: {orders-1: 8}, records: {processed: 7, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 1, pending: 0}, pace: 3}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          -               0               -               a-0-48526d33-426a-4454-9c43-be065f396865 /127.0.0.1      a-0'
  - 'billing         orders          1          8               8               0               a-0-48526d33-426a-4454-9c43-be065f396865 /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          -               -               0               -               a-0-48526d33-426a-4454-9c43-be065f396865 /127.0.0.1      a-0'
  - 'billing         orders          1          0               8               8               0               a-0-48526d33-426a-4454-9c43-be065f396865 /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-0-48526d33-426a-4454-9c43-be065f396865 /127.0.0.1      a-0             2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-0-48526d33-426a-4454-9c43-be065f396865 /127.0.0.1      a-0             2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:29190  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:29190  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 27413
