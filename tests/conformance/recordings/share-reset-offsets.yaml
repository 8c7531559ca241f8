# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 89588ca44f1c874daef90db0c613a213827c31680adb42d9205b1b839114ddb1
topic_ids: {orders: ObcbFKEHQ5WzF9sNDGJyXQ}
events:
- {at: 5, consumer: a, event: started}
- {at: 104, consumer: a, event: join, member: OJvkxb_OSMCFUlw2P0gcDg}
- {at: 134, group: mailers, event: group-epoch, epoch: 2}
- {at: 134, group: mailers, event: target, epoch: 2, assignor: simple, assignment: {OJvkxb_OSMCFUlw2P0gcDg: []}}
- {at: 136, group: mailers, event: reconciled, member: OJvkxb_OSMCFUlw2P0gcDg, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 1092, group: mailers, event: group-epoch, epoch: 3}
- {at: 1093, group: mailers, event: target, epoch: 3, assignor: simple, assignment: {OJvkxb_OSMCFUlw2P0gcDg: [orders-0]}}
- {at: 1094, group: mailers, event: reconciled, member: OJvkxb_OSMCFUlw2P0gcDg, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 2531, consumer: a, event: delivered, partition: orders-0, offset: 0, count: 6, delivery: 1}
- {at: 4134, consumer: a, event: leave, epoch: -1}
- {at: 4150, consumer: a, event: stopped}
- {at: 6105, group: mailers, event: offsets-reset, offsets: {orders-0: 0}}
- {at: 8000, consumer: a, event: started}
- {at: 8023, consumer: a, event: join, member: s5wIXqoRT8iHlLQXpK43eA}
- {at: 8035, group: mailers, event: group-epoch, epoch: 5}
- {at: 8036, group: mailers, event: target, epoch: 5, assignor: simple, assignment: {s5wIXqoRT8iHlLQXpK43eA: [orders-0]}}
- {at: 8036, group: mailers, event: reconciled, member: s5wIXqoRT8iHlLQXpK43eA, epoch: 5, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 8055, consumer: a, event: delivered, partition: orders-0, offset: 0, count: 6, delivery: 1}
commits: []
processed:
- {at: 2545, until: 2594, consumer: a, partition: orders-0, first: 0, end: 6}
- {at: 8067, until: 8116, consumer: a, partition: orders-0, first: 0, end: 6}
log_start: {}
log_end: {orders-0: 6}
groups:
- {group: mailers, coordinator: 1, committed: {orders-0: 0}, records: {processed: 6, duplicates: 6, duplicate_effects: 6, lost: 0, skipped: 0, pending: 0}, pace: 6}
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
  - 'mailers         s5wIXqoRT8iHlLQXpK43eA /127.0.0.1      a               1            orders:0'
  stderr: []
- group: mailers
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  MEMBER-EPOCH  ASSIGNMENT'
  - 'mailers         s5wIXqoRT8iHlLQXpK43eA /127.0.0.1      a               1            5             orders:0'
  stderr: []
- group: mailers
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           #MEMBERS'
  - 'mailers         127.0.0.1:21600  (1)      Stable          1'
  stderr: []
- group: mailers
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           GROUP-EPOCH  ASSIGNMENT-EPOCH  #MEMBERS'
  - 'mailers         127.0.0.1:21600  (1)      Stable          5            5                 1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 27617
