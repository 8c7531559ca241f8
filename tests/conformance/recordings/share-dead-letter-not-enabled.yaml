# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: b6d425076591ad83df64b53681f71e973a281249854e03833a6bf1033561be49
topic_ids: {dlq.orders: ux_ERFzwRzmi724eg0_rKQ, orders: Y57SYGPyS7Cm7lxcZOcJaw}
events:
- {at: 1, consumer: a, event: started}
- {at: 37, consumer: a, event: join, member: ybfHl8InRQ2b8sYyb9sX8g}
- {at: 44, group: mailers, event: group-epoch, epoch: 2}
- {at: 44, group: mailers, event: target, epoch: 2, assignor: simple, assignment: {ybfHl8InRQ2b8sYyb9sX8g: []}}
- {at: 50, group: mailers, event: reconciled, member: ybfHl8InRQ2b8sYyb9sX8g, epoch: 2, state: STABLE, assigned: [], revoking: []}
- {at: 1037, group: mailers, event: group-epoch, epoch: 3}
- {at: 1037, group: mailers, event: target, epoch: 3, assignor: simple, assignment: {ybfHl8InRQ2b8sYyb9sX8g: [orders-0]}}
- {at: 1038, group: mailers, event: reconciled, member: ybfHl8InRQ2b8sYyb9sX8g, epoch: 3, state: STABLE, assigned: [orders-0], revoking: []}
- {at: 2520, consumer: a, event: delivered, partition: orders-0, offset: 0, count: 6, delivery: 1}
- {at: 2544, consumer: a, event: exception, name: RuntimeException}
commits: []
processed:
- {at: 2532, until: 2544, consumer: a, partition: orders-0, first: 0, end: 2}
- {at: 2553, until: 2572, consumer: a, partition: orders-0, first: 3, end: 6}
log_start: {}
log_end: {orders-0: 6, dlq.orders-0: 0}
groups:
- {group: mailers, coordinator: 1, committed: {orders-0: 2}, records: {processed: 5, duplicates: 0, duplicate_effects: 0, lost: 1, skipped: 0, pending: 0}, pace: 5}
describe:
- group: mailers
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  START-OFFSET  LAG'
  - 'mailers         orders          0          2             0'
  stderr: []
- group: mailers
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH  START-OFFSET  LAG'
  - 'mailers         orders          0          0             2             0'
  stderr: []
- group: mailers
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  ASSIGNMENT'
  - 'mailers         ybfHl8InRQ2b8sYyb9sX8g /127.0.0.1      a               1            orders:0'
  stderr: []
- group: mailers
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID            HOST            CLIENT-ID       #PARTITIONS  MEMBER-EPOCH  ASSIGNMENT'
  - 'mailers         ybfHl8InRQ2b8sYyb9sX8g /127.0.0.1      a               1            3             orders:0'
  stderr: []
- group: mailers
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           #MEMBERS'
  - 'mailers         127.0.0.1:23159  (1)      Stable          1'
  stderr: []
- group: mailers
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          STATE           GROUP-EPOCH  ASSIGNMENT-EPOCH  #MEMBERS'
  - 'mailers         127.0.0.1:23159  (1)      Stable          3            3                 1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 20361
