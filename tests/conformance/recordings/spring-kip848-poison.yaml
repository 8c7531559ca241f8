# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 66b0f66a1036c87c77a6b648012bbfe0b0941a8d3473ba8a0a3a79f409d50811
topic_ids: {orders: odBpv3L_Sd6hU_UiZAryHg}
events:
- {at: 0, consumer: a, event: started}
- {at: 131, group: billing, event: group-epoch, epoch: 2}
- {at: 131, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {h6GwIU9GSAaz93lT2ynNpg: [orders-0, orders-1]}}
- {at: 134, consumer: a, event: join, member: h6GwIU9GSAaz93lT2ynNpg}
- {at: 135, group: billing, event: reconciled, member: h6GwIU9GSAaz93lT2ynNpg, epoch: 2, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 224, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 226, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 227, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 3711, consumer: a, event: exception, name: RuntimeException}
- {at: 4066, consumer: a, event: exception, name: RuntimeException}
- {at: 4573, consumer: a, event: exception, name: RuntimeException}
- {at: 5079, consumer: a, event: exception, name: RuntimeException}
commits:
- {at: 3715, until: 3715, consumer: a, count: 1, offsets: {orders-0: 3}}
- {at: 5090, until: 5789, consumer: a, count: 2, offsets: {orders-0: 8}}
processed:
- {at: 3609, until: 3710, consumer: a, partition: orders-0, first: 0, end: 3}
- {at: 5635, until: 5785, consumer: a, partition: orders-0, first: 4, end: 8}
log_start: {}
log_end: {orders-0: 8, orders-1: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 8}, records: {processed: 7, duplicates: 0, duplicate_effects: 0, lost: 1, skipped: 0, pending: 0}, pace: 3}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          8               8               0               h6GwIU9GSAaz93lT2ynNpg /127.0.0.1      a-0'
  - 'billing         orders          1          -               0               -               h6GwIU9GSAaz93lT2ynNpg /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               8               8               0               h6GwIU9GSAaz93lT2ynNpg /127.0.0.1      a-0'
  - 'billing         orders          1          -               -               0               -               h6GwIU9GSAaz93lT2ynNpg /127.0.0.1      a-0'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         h6GwIU9GSAaz93lT2ynNpg /127.0.0.1      a-0             2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         h6GwIU9GSAaz93lT2ynNpg /127.0.0.1      a-0             2               2               orders:0,1           2               orders:0,1          '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:26083  (1)      uniform              Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:26083  (1)      uniform              Stable               2               2                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 17573
