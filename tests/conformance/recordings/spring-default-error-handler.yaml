# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 577e6db3d9bf8bd6623590fe98db24ceffadfb17a7b82c6ac2ac63f433e0aceb
topic_ids: {orders: vD6oEWH0RPOCGj0uD9Dwjw}
events:
- {at: 0, consumer: a, event: started}
- {at: 113, consumer: a, event: join}
- {at: 122, consumer: a, event: member-id-required, member: a-0-3ef19b11-4ad4-43a0-aee7-cc3c8df4f69d}
- {at: 122, consumer: a, event: join}
- {at: 133, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3134, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3136, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-0-3ef19b11-4ad4-43a0-aee7-cc3c8df4f69d}
- {at: 3139, group: billing, event: state, state: Stable, generation: 1}
- {at: 3151, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 3154, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3154, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 4712, consumer: a, event: exception, name: RuntimeException}
- {at: 5065, consumer: a, event: exception, name: RuntimeException}
- {at: 5575, consumer: a, event: exception, name: RuntimeException}
- {at: 6091, consumer: a, event: exception, name: RuntimeException}
- {at: 6599, consumer: a, event: exception, name: RuntimeException}
- {at: 7115, consumer: a, event: exception, name: RuntimeException}
- {at: 7626, consumer: a, event: exception, name: RuntimeException}
- {at: 8131, consumer: a, event: exception, name: RuntimeException}
- {at: 8645, consumer: a, event: exception, name: RuntimeException}
- {at: 9172, consumer: a, event: exception, name: RuntimeException}
commits:
- {at: 4719, until: 4719, consumer: a, count: 1, offsets: {orders-0: 3}}
- {at: 9227, until: 9867, consumer: a, count: 2, offsets: {orders-0: 8}}
processed:
- {at: 4611, until: 4711, consumer: a, partition: orders-0, first: 0, end: 3}
- {at: 9712, until: 9864, consumer: a, partition: orders-0, first: 4, end: 8}
log_start: {}
log_end: {orders-0: 8, orders-1: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 8}, records: {processed: 7, duplicates: 0, duplicate_effects: 0, lost: 1, skipped: 0, pending: 0}, pace: 3}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          8               8               0               a-0-3ef19b11-4ad4-43a0-aee7-cc3c8df4f69d /127.0.0.1      a-0'
  - 'billing         orders          1          -               0               -               a-0-3ef19b11-4ad4-43a0-aee7-cc3c8df4f69d /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          0               8               8               0               a-0-3ef19b11-4ad4-43a0-aee7-cc3c8df4f69d /127.0.0.1      a-0'
  - 'billing         orders          1          -               -               0               -               a-0-3ef19b11-4ad4-43a0-aee7-cc3c8df4f69d /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-0-3ef19b11-4ad4-43a0-aee7-cc3c8df4f69d /127.0.0.1      a-0             2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-0-3ef19b11-4ad4-43a0-aee7-cc3c8df4f69d /127.0.0.1      a-0             2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:28975  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:28975  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 23784
