# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 054e711cdd12372dfde858b54a9727bca52358d656a37250670280d5b630de33
topic_ids: {orders: EL91vLUtRkerAKkdDibCbA}
events:
- {at: 1, consumer: a, event: started}
- {at: 66, consumer: a, event: join, member: EoPNxmhiS6iIrK90XHxGEw}
- {at: 97, group: billing, event: group-epoch, epoch: 2}
- {at: 98, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {EoPNxmhiS6iIrK90XHxGEw: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}}
- {at: 110, group: billing, event: reconciled, member: EoPNxmhiS6iIrK90XHxGEw, epoch: 2, state: STABLE, assigned: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5], revoking: []}
- {at: 253, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 362, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 366, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 366, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 366, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 366, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 366, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 3000, consumer: o, event: started}
- {at: 3065, consumer: o, event: join}
- {at: 3071, consumer: o, event: exception, name: InconsistentGroupProtocolException}
- {at: 3071, consumer: o, event: failed}
commits:
- {at: 5287, until: 5287, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
processed:
- {at: 383, until: 424, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 438, until: 478, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 488, until: 529, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 538, until: 578, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 589, until: 629, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 640, until: 678, consumer: a, partition: orders-5, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}, records: {processed: 30, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          5               5               0               EoPNxmhiS6iIrK90XHxGEw /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               EoPNxmhiS6iIrK90XHxGEw /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               EoPNxmhiS6iIrK90XHxGEw /127.0.0.1      a'
  - 'billing         orders          3          5               5               0               EoPNxmhiS6iIrK90XHxGEw /127.0.0.1      a'
  - 'billing         orders          4          5               5               0               EoPNxmhiS6iIrK90XHxGEw /127.0.0.1      a'
  - 'billing         orders          5          5               5               0               EoPNxmhiS6iIrK90XHxGEw /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               EoPNxmhiS6iIrK90XHxGEw /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               EoPNxmhiS6iIrK90XHxGEw /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               EoPNxmhiS6iIrK90XHxGEw /127.0.0.1      a'
  - 'billing         orders          3          0               5               5               0               EoPNxmhiS6iIrK90XHxGEw /127.0.0.1      a'
  - 'billing         orders          4          0               5               5               0               EoPNxmhiS6iIrK90XHxGEw /127.0.0.1      a'
  - 'billing         orders          5          0               5               5               0               EoPNxmhiS6iIrK90XHxGEw /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         EoPNxmhiS6iIrK90XHxGEw /127.0.0.1      a               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         EoPNxmhiS6iIrK90XHxGEw /127.0.0.1      a               6               2               orders:0,1,2,3,4,5   2               orders:0,1,2,3,4,5  '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:24144  (1)      uniform              Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:24144  (1)      uniform              Stable               2               2                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 18647
