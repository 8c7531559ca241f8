# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 9db0473b3985b386f0907911f84ea541fa23f0568cf68a63ee0a4b3989e481b0
topic_ids: {orders: xnlloQXaRt6cTZdnO7X2dw}
events:
- {at: 2, consumer: a, event: started}
- {at: 88, consumer: a, event: join, member: d__sIx_7TUCTSZexHQKWIg}
- {at: 108, group: mailers, event: group-epoch, epoch: 2}
- {at: 109, group: mailers, event: target, epoch: 2, assignor: simple, assignment: {d__sIx_7TUCTSZexHQKWIg: []}}
- {at: 118, group: mailers, event: reconciled, member: d__sIx_7TUCTSZexHQKWIg, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 1075, group: mailers, event: group-epoch, epoch: 3}
- {at: 1080, group: mailers, event: target, epoch: 3, assignor: simple, assignment: {d__sIx_7TUCTSZexHQKWIg: [orders-0]}}
- {at: 1081, group: mailers, event: reconciled, member: d__sIx_7TUCTSZexHQKWIg, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 1924, consumer: a, event: delivered, partition: orders-0, offset: 0, count: 6, delivery: 1}
- {at: 2200, consumer: b, event: started}
- {at: 2262, consumer: b, event: join, member: NlrbaKjATk2nlqrfIwjFVQ}
- {at: 2294, group: mailers, event: group-epoch, epoch: 4}
- {at: 2295, group: mailers, event: target, epoch: 4, assignor: simple, assignment: {NlrbaKjATk2nlqrfIwjFVQ: [orders-0], d__sIx_7TUCTSZexHQKWIg: [orders-0]}}
- {at: 2296, group: mailers, event: reconciled, member: NlrbaKjATk2nlqrfIwjFVQ, epoch: 4, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 2582, group: mailers, event: reconciled, member: d__sIx_7TUCTSZexHQKWIg, epoch: 4, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 4053, consumer: b, event: delivered, partition: orders-0, offset: 6, count: 6, delivery: 1}
- {at: 5026, consumer: b, event: delivered, partition: orders-0, offset: 12, count: 6, delivery: 1}
commits: []
processed:
- {at: 2923, until: 7922, consumer: a, partition: orders-0, first: 0, end: 6}
- {at: 4068, until: 4113, consumer: b, partition: orders-0, first: 6, end: 12}
- {at: 5038, until: 5093, consumer: b, partition: orders-0, first: 12, end: 18}
log_start: {}
log_end: {orders-0: 18}
groups:
- {group: mailers, coordinator: 1, committed: {orders-0: 0}, records: {processed: 18, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 1}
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
  - 'mailers         NlrbaKjATk2nlqrfIwjFVQ /127.0.0.1      b               1            orders:0'
  - 'mailers         d__sIx_7TUCTSZexHQKWIg /127.0.0.1      a               1            orders:0'
  stderr: []
- group: mailers
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  MEMBER-EPOCH  ASSIGNMENT'
  - 'mailers         NlrbaKjATk2nlqrfIwjFVQ /127.0.0.1      b               1            4             orders:0'
  - 'mailers         d__sIx_7TUCTSZexHQKWIg /127.0.0.1      a               1            4             orders:0'
  stderr: []
- group: mailers
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           #MEMBERS'
  - 'mailers         127.0.0.1:28392  (1)      Stable          2'
  stderr: []
- group: mailers
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           GROUP-EPOCH  ASSIGNMENT-EPOCH  #MEMBERS'
  - 'mailers         127.0.0.1:28392  (1)      Stable          4            4                 2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 25845
