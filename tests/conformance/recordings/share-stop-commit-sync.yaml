# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: c67787561f97f1a11b76cc3a01339e647d91d70a881ed1fafbfc20d7c1239618
topic_ids: {orders: oCD_3ySBQ7CP_n6Z9PNyaQ}
events:
- {at: 8, consumer: a, event: started}
- {at: 122, group: mailers, event: group-epoch, epoch: 2}
- {at: 122, group: mailers, event: target, epoch: 2, assignor: simple, assignment: {MfOvGudJSBitsBf7w80BUg: []}}
- {at: 132, group: mailers, event: reconciled, member: MfOvGudJSBitsBf7w80BUg, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 172, consumer: a, event: join, member: MfOvGudJSBitsBf7w80BUg}
- {at: 1095, group: mailers, event: group-epoch, epoch: 3}
- {at: 1095, group: mailers, event: target, epoch: 3, assignor: simple, assignment: {MfOvGudJSBitsBf7w80BUg: [orders-0]}}
- {at: 1097, group: mailers, event: reconciled, member: MfOvGudJSBitsBf7w80BUg, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 1916, consumer: a, event: delivered, partition: orders-0, offset: 0, count: 3, delivery: 1}
- {at: 2200, consumer: b, event: started}
- {at: 2222, consumer: b, event: join, member: 52_tawS3RjegrgkIC0jysA}
- {at: 2239, group: mailers, event: group-epoch, epoch: 4}
- {at: 2239, group: mailers, event: target, epoch: 4, assignor: simple, assignment: {52_tawS3RjegrgkIC0jysA: [orders-0], MfOvGudJSBitsBf7w80BUg: [orders-0]}}
- {at: 2239, group: mailers, event: reconciled, member: 52_tawS3RjegrgkIC0jysA, epoch: 4, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 2604, group: mailers, event: reconciled, member: MfOvGudJSBitsBf7w80BUg, epoch: 4, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 4930, consumer: a, event: leave, epoch: -1}
- {at: 4938, consumer: a, event: stopped}
- {at: 5249, group: mailers, event: target, epoch: 5, assignor: simple, assignment: {52_tawS3RjegrgkIC0jysA: [orders-0]}}
- {at: 5249, group: mailers, event: reconciled, member: 52_tawS3RjegrgkIC0jysA, epoch: 5, state: STABLE, assigned: [orders-0], revoking: []}
commits: []
processed:
- {at: 2918, until: 4918, consumer: a, partition: orders-0, first: 0, end: 3}
log_start: {}
log_end: {orders-0: 3}
groups:
- {group: mailers, coordinator: 1, committed: {orders-0: 0}, records: {processed: 3, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 1}
describe:
- group: mailers
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  START-OFFSET  LAG'
  - 'mailers         orders          0          0             0'
  stderr: []
- group: mailers
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH  START-OFFSET  LAG'
  - 'mailers         orders          0          0             0             0'
  stderr: []
- group: mailers
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  ASSIGNMENT'
  - 'mailers         52_tawS3RjegrgkIC0jysA /127.0.0.1      b               1            orders:0'
  stderr: []
- group: mailers
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  MEMBER-EPOCH  ASSIGNMENT'
  - 'mailers         52_tawS3RjegrgkIC0jysA /127.0.0.1      b               1            5             orders:0'
  stderr: []
- group: mailers
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           #MEMBERS'
  - 'mailers         127.0.0.1:29742  (1)      Stable          1'
  stderr: []
- group: mailers
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           GROUP-EPOCH  ASSIGNMENT-EPOCH  #MEMBERS'
  - 'mailers         127.0.0.1:29742  (1)      Stable          5            5                 1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 27897
