# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 85cf8d9cc602846165385f4efaa3c751e7fc9b3792d8cafaec31529288161d8a
topic_ids: {orders: lef1UcrjQaqDqvT3K8KKeg}
events:
- {at: 4001, consumer: a, event: started}
- {at: 4091, consumer: a, event: join, member: _xwnLdOgQsGpHuDbKvZJ6w}
- {at: 4139, group: billing, event: group-epoch, epoch: 2}
- {at: 4140, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {_xwnLdOgQsGpHuDbKvZJ6w: [orders-0, orders-1]}}
- {at: 4149, group: billing, event: reconciled, member: _xwnLdOgQsGpHuDbKvZJ6w, epoch: 2, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 4195, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 4325, consumer: a, event: reset, partition: orders-0, offset: 3}
- {at: 9529, consumer: a, event: reset, partition: orders-1, offset: 5}
commits:
- {at: 4384, until: 4384, consumer: a, count: 1, offsets: {orders-0: 5}}
- {at: 5557, until: 5557, consumer: a, count: 1, offsets: {orders-0: 7}}
- {at: 8039, until: 8039, consumer: a, count: 1, offsets: {orders-0: 9}}
- {at: 9562, until: 9562, consumer: a, count: 1, offsets: {orders-0: 9, orders-1: 7}}
processed:
- {at: 4363, until: 8031, consumer: a, partition: orders-0, first: 3, end: 9}
- {at: 9544, until: 9554, consumer: a, partition: orders-1, first: 5, end: 7}
log_start: {}
log_end: {orders-0: 9, orders-1: 7}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 9, orders-1: 7}, records: {processed: 8, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 8, pending: 0}, pace: 2}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          9               9               0               _xwnLdOgQsGpHuDbKvZJ6w /127.0.0.1      a'
  - 'billing         orders          1          7               7               0               _xwnLdOgQsGpHuDbKvZJ6w /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               9               9               0               _xwnLdOgQsGpHuDbKvZJ6w /127.0.0.1      a'
  - 'billing         orders          1          0               7               7               0               _xwnLdOgQsGpHuDbKvZJ6w /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         _xwnLdOgQsGpHuDbKvZJ6w /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         _xwnLdOgQsGpHuDbKvZJ6w /127.0.0.1      a               2               2               orders:0,1           2               orders:0,1          '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:28497  (1)      uniform              Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:28497  (1)      uniform              Stable               2               2                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 23101
