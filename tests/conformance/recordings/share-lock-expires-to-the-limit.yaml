# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: e9ef408e81395c431b29f56538b9d71c3e7310d72eaebbf91601d7c6c85dd4f0
topic_ids: {orders: 63i9MoqiQXGJRUGHTKPM3w}
events:
- {at: 1, consumer: a, event: started}
- {at: 69, consumer: a, event: join, member: lAu8_CbZRiyM_KrKqCFVQw}
- {at: 77, group: mailers, event: group-epoch, epoch: 2}
- {at: 77, group: mailers, event: target, epoch: 2, assignor: simple, assignment: {lAu8_CbZRiyM_KrKqCFVQw: []}}
- {at: 81, group: mailers, event: reconciled, member: lAu8_CbZRiyM_KrKqCFVQw, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 1049, group: mailers, event: group-epoch, epoch: 3}
- {at: 1049, group: mailers, event: target, epoch: 3, assignor: simple, assignment: {lAu8_CbZRiyM_KrKqCFVQw: [orders-0]}}
- {at: 1050, group: mailers, event: reconciled, member: lAu8_CbZRiyM_KrKqCFVQw, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 2511, consumer: a, event: delivered, partition: orders-0, offset: 0, count: 2, delivery: 1}
- {at: 4338, consumer: a, event: acknowledgement-failed, partition: orders-0, name: InvalidRecordStateException}
- {at: 4338, consumer: a, event: delivered, partition: orders-0, offset: 0, count: 2, delivery: 2}
- {at: 6145, consumer: a, event: acknowledgement-failed, partition: orders-0, name: InvalidRecordStateException}
- {at: 6145, consumer: a, event: delivered, partition: orders-0, offset: 0, count: 1, delivery: 3}
- {at: 7053, consumer: a, event: delivered, partition: orders-0, offset: 1, count: 1, delivery: 3}
commits: []
processed:
- {at: 3414, until: 4313, consumer: a, partition: orders-0, first: 0, end: 2}
- {at: 5236, until: 6137, consumer: a, partition: orders-0, first: 0, end: 2}
- {at: 7045, until: 7045, consumer: a, partition: orders-0, first: 0, end: 1}
- {at: 7953, until: 7953, consumer: a, partition: orders-0, first: 1, end: 2}
log_start: {}
log_end: {orders-0: 2}
groups:
- {group: mailers, coordinator: 1, committed: {orders-0: 1}, records: {processed: 2, duplicates: 4, duplicate_effects: 4, lost: 0, skipped: 0, pending: 0}, pace: 1}
describe:
- group: mailers
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  START-OFFSET  LAG'
  - 'mailers         orders          0          1             0'
  stderr: []
- group: mailers
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH  START-OFFSET  LAG'
  - 'mailers         orders          0          0             1             0'
  stderr: []
- group: mailers
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  ASSIGNMENT'
  - 'mailers         lAu8_CbZRiyM_KrKqCFVQw /127.0.0.1      a               1            orders:0'
  stderr: []
- group: mailers
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  MEMBER-EPOCH  ASSIGNMENT'
  - 'mailers         lAu8_CbZRiyM_KrKqCFVQw /127.0.0.1      a               1            3             orders:0'
  stderr: []
- group: mailers
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           #MEMBERS'
  - 'mailers         127.0.0.1:20462  (1)      Stable          1'
  stderr: []
- group: mailers
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           GROUP-EPOCH  ASSIGNMENT-EPOCH  #MEMBERS'
  - 'mailers         127.0.0.1:20462  (1)      Stable          3            3                 1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 29079
