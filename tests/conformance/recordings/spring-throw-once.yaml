# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: ae7214091b03ac76fbab718e25a16c2cf9ac92637205eb1d4ec18b0c0b461490
topic_ids: {orders: M6eyqAcaRDOJdE_ul8_KBg}
events:
- {at: 0, consumer: a, event: started}
- {at: 104, consumer: a, event: join}
- {at: 105, consumer: a, event: member-id-required, member: a-0-d4e3a17f-3561-4f4a-b7b1-a3025e7acea1}
- {at: 105, consumer: a, event: join}
- {at: 115, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3115, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3117, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-0-d4e3a17f-3561-4f4a-b7b1-a3025e7acea1}
- {at: 3119, group: billing, event: state, state: Stable, generation: 1}
- {at: 3134, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3136, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3136, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 5452, consumer: a, event: exception, name: RuntimeException}
commits:
- {at: 5456, until: 5456, consumer: a, count: 1, offsets: {orders-0: 4}}
- {at: 6668, until: 6668, consumer: a, count: 1, offsets: {orders-0: 10}}
processed:
- {at: 4762, until: 5362, consumer: a, partition: orders-0, first: 0, end: 4}
- {at: 5663, until: 6664, consumer: a, partition: orders-0, first: 4, end: 10}
log_start: {}
log_end: {orders-0: 10, orders-1: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 10}, records: {processed: 10, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 4}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          10              10              0               a-0-d4e3a17f-3561-4f4a-b7b1-a3025e7acea1 /127.0.0.1      a-0'
  - 'billing         orders          1          -               0               -               a-0-d4e3a17f-3561-4f4a-b7b1-a3025e7acea1 /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          0               10              10              0               a-0-d4e3a17f-3561-4f4a-b7b1-a3025e7acea1 /127.0.0.1      a-0'
  - 'billing         orders          1          -               -               0               -               a-0-d4e3a17f-3561-4f4a-b7b1-a3025e7acea1 /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-0-d4e3a17f-3561-4f4a-b7b1-a3025e7acea1 /127.0.0.1      a-0             2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-0-d4e3a17f-3561-4f4a-b7b1-a3025e7acea1 /127.0.0.1      a-0             2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:20742  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:20742  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 19688
