# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: d4add6aaea09176780d9f0bcae8132e1c659a7649398c5575a410a0ba30d7878
topic_ids: {orders: HUyW5FSrRIibXQh7kLBGJQ}
events:
- {at: 1, consumer: a, event: started}
- {at: 28, consumer: a, event: join, member: NKa47zv6QAGvLtGVfQdjig}
- {at: 43, group: mailers, event: group-epoch, epoch: 2}
- {at: 44, group: mailers, event: target, epoch: 2, assignor: simple, assignment: {NKa47zv6QAGvLtGVfQdjig: []}}
- {at: 47, group: mailers, event: reconciled, member: NKa47zv6QAGvLtGVfQdjig, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 1025, group: mailers, event: group-epoch, epoch: 3}
- {at: 1025, group: mailers, event: target, epoch: 3, assignor: simple, assignment: {NKa47zv6QAGvLtGVfQdjig: [orders-0]}}
- {at: 1027, group: mailers, event: reconciled, member: NKa47zv6QAGvLtGVfQdjig, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 2309, consumer: a, event: delivered, partition: orders-0, offset: 0, count: 1, delivery: 1}
- {at: 5537, consumer: a, event: poll-timeout}
- {at: 5537, consumer: a, event: leave, epoch: -1}
- {at: 8314, consumer: a, event: join, member: NKa47zv6QAGvLtGVfQdjig}
- {at: 8329, group: mailers, event: group-epoch, epoch: 5}
- {at: 8330, group: mailers, event: target, epoch: 5, assignor: simple, assignment: {NKa47zv6QAGvLtGVfQdjig: [orders-0]}}
- {at: 8330, group: mailers, event: reconciled, member: NKa47zv6QAGvLtGVfQdjig, epoch: 5, state: STABLE, assigned: [orders-0], revoking: []}
commits: []
processed:
- {at: 8311, until: 8311, consumer: a, partition: orders-0, first: 0, end: 1}
log_start: {}
log_end: {orders-0: 1}
groups:
- {group: mailers, coordinator: 1, committed: {orders-0: 0}, records: {processed: 1, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 1}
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
  - 'mailers         NKa47zv6QAGvLtGVfQdjig /127.0.0.1      a               1            orders:0'
  stderr: []
- group: mailers
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  MEMBER-EPOCH  ASSIGNMENT'
  - 'mailers         NKa47zv6QAGvLtGVfQdjig /127.0.0.1      a               1            5             orders:0'
  stderr: []
- group: mailers
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           #MEMBERS'
  - 'mailers         127.0.0.1:24376  (1)      Stable          1'
  stderr: []
- group: mailers
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           GROUP-EPOCH  ASSIGNMENT-EPOCH  #MEMBERS'
  - 'mailers         127.0.0.1:24376  (1)      Stable          5            5                 1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 29570
