# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: d1b9f1f53cb088f5e3a1a707a3c5db51236be7f30713b84886cd6d1b45db97f7
topic_ids: {orders: Vs7mKuD5S9Ch6GZMmraJ_A}
events:
- {at: 1, consumer: a, event: started}
- {at: 41, consumer: a, event: join, member: XfqeItHjTkWiJ5i5qr9vdQ}
- {at: 90, group: billing, event: group-epoch, epoch: 2}
- {at: 90, group: billing, event: target, epoch: 2, assignor: uniform, assignment: {XfqeItHjTkWiJ5i5qr9vdQ: [orders-0, orders-1]}}
- {at: 110, group: billing, event: reconciled, member: XfqeItHjTkWiJ5i5qr9vdQ, epoch: 2, state: STABLE, assigned: [orders-0, orders-1], revoking: []}
- {at: 245, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 372, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 373, consumer: a, event: reset, partition: orders-1, offset: 0}
commits:
- {at: 7614, until: 7614, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5}}
- {at: 12613, until: 12613, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5}}
processed:
- {at: 393, until: 434, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 444, until: 484, consumer: a, partition: orders-1, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5}, records: {processed: 10, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          5               5               0               XfqeItHjTkWiJ5i5qr9vdQ /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               XfqeItHjTkWiJ5i5qr9vdQ /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               XfqeItHjTkWiJ5i5qr9vdQ /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               XfqeItHjTkWiJ5i5qr9vdQ /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         XfqeItHjTkWiJ5i5qr9vdQ /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         XfqeItHjTkWiJ5i5qr9vdQ /127.0.0.1      a               2               2               orders:0,1           2               orders:0,1          '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:26706  (1)      uniform              Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:26706  (1)      uniform              Stable               2               2                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 47033
