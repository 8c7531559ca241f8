# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 6b1f2ba39fb8a1d181322fa9f384476404699fc76ab580dea6e4793ba83f666b
topic_ids: {orders: eoWKepdHSjGayFLX9xMPpA}
events:
- {at: 1, consumer: a, event: started}
- {at: 83, consumer: a, event: join, member: kjVGaRDNRwGceS5l7HXa2Q}
- {at: 101, group: mailers, event: group-epoch, epoch: 2}
- {at: 101, group: mailers, event: target, epoch: 2, assignor: simple, assignment: {kjVGaRDNRwGceS5l7HXa2Q: []}}
- {at: 110, group: mailers, event: reconciled, member: kjVGaRDNRwGceS5l7HXa2Q, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 1075, group: mailers, event: group-epoch, epoch: 3}
- {at: 1075, group: mailers, event: target, epoch: 3, assignor: simple, assignment: {kjVGaRDNRwGceS5l7HXa2Q: [orders-0]}}
- {at: 1076, group: mailers, event: reconciled, member: kjVGaRDNRwGceS5l7HXa2Q, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 2519, consumer: a, event: delivered, partition: orders-0, offset: 0, count: 20, delivery: 1}
- {at: 3536, consumer: a, event: delivered, partition: orders-0, offset: 20, count: 11, delivery: 1}
commits: []
processed:
- {at: 2569, until: 3519, consumer: a, partition: orders-0, first: 0, end: 20}
- {at: 3586, until: 4087, consumer: a, partition: orders-0, first: 20, end: 31}
log_start: {}
log_end: {orders-0: 31}
groups:
- {group: mailers, coordinator: 1, committed: {orders-0: 20}, records: {processed: 31, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 9}
describe:
- group: mailers
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  START-OFFSET  LAG'
  - 'mailers         orders          0          20            0'
  stderr: []
- group: mailers
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH  START-OFFSET  LAG'
  - 'mailers         orders          0          0             20            0'
  stderr: []
- group: mailers
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  ASSIGNMENT'
  - 'mailers         kjVGaRDNRwGceS5l7HXa2Q /127.0.0.1      a               1            orders:0'
  stderr: []
- group: mailers
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  MEMBER-EPOCH  ASSIGNMENT'
  - 'mailers         kjVGaRDNRwGceS5l7HXa2Q /127.0.0.1      a               1            3             orders:0'
  stderr: []
- group: mailers
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           #MEMBERS'
  - 'mailers         127.0.0.1:24139  (1)      Stable          1'
  stderr: []
- group: mailers
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           GROUP-EPOCH  ASSIGNMENT-EPOCH  #MEMBERS'
  - 'mailers         127.0.0.1:24139  (1)      Stable          3            3                 1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 22013
