# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 84305941cd6da3df4e506d47493ecd5a9551b19da353b0e0c3d0ab758e4e5d94
topic_ids: {orders: 7eTweeMKSYW8aqYV9Dpqog, orders-dlt: OhzEpSmUSdy8K3eiGezX2A}
events:
- {at: 1, consumer: a, event: started}
- {at: 108, consumer: a, event: join}
- {at: 112, consumer: a, event: member-id-required, member: a-0-0c9a0c54-1a07-42b7-bd6f-16f08f567e2e}
- {at: 114, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 115, consumer: a, event: join}
- {at: 3115, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3116, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-0-0c9a0c54-1a07-42b7-bd6f-16f08f567e2e}
- {at: 3119, group: billing, event: state, state: Stable, generation: 1}
- {at: 3129, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3130, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3131, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 4709, consumer: a, event: exception, name: RuntimeException}
- {at: 9915, consumer: a, event: exception, name: RuntimeException}
- {at: 15120, consumer: a, event: exception, name: RuntimeException}
commits:
- {at: 15279, until: 15279, consumer: a, count: 1, offsets: {orders-0: 8}}
processed:
- {at: 4609, until: 4709, consumer: a, partition: orders-0, first: 0, end: 3}
- {at: 9813, until: 9915, consumer: a, partition: orders-0, first: 0, end: 3}
- {at: 15019, until: 15120, consumer: a, partition: orders-0, first: 0, end: 3}
log_start: {}
log_end: {orders-0: 8, orders-1: 0, orders-dlt-0: 8, orders-dlt-1: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 8}, records: {processed: 3, duplicates: 6, duplicate_effects: 6, lost: 0, skipped: 5, pending: 0}, pace: 3}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          8               8               0               a-0-0c9a0c54-1a07-42b7-bd6f-16f08f567e2e /127.0.0.1      a-0'
  - 'billing         orders          1          -               0               -               a-0-0c9a0c54-1a07-42b7-bd6f-16f08f567e2e /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          0               8               8               0               a-0-0c9a0c54-1a07-42b7-bd6f-16f08f567e2e /127.0.0.1      a-0'
  - 'billing         orders          1          -               -               0               -               a-0-0c9a0c54-1a07-42b7-bd6f-16f08f567e2e /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-0-0c9a0c54-1a07-42b7-bd6f-16f08f567e2e /127.0.0.1      a-0             2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-0-0c9a0c54-1a07-42b7-bd6f-16f08f567e2e /127.0.0.1      a-0             2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:24176  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:24176  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 27717
