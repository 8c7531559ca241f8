# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: b34b808f89836eb9228c6f446661bc01cf255ced6eaed6f00702332f4817cbe3
events:
- {at: 0, consumer: a, event: started}
- {at: 66, consumer: a, event: join}
- {at: 88, consumer: a, event: member-id-required, member: a-ee2dc27d-a0e2-42dd-a119-b5d902ee610b}
- {at: 90, consumer: a, event: join}
- {at: 92, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3093, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3096, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-ee2dc27d-a0e2-42dd-a119-b5d902ee610b}
- {at: 3100, group: billing, event: state, state: Stable, generation: 1}
- {at: 3106, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 3125, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 9153, consumer: a, event: poll-timeout}
- {at: 9154, consumer: a, event: leave}
- {at: 9156, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 9156, group: billing, event: state, state: Empty, generation: 2}
- {at: 12146, consumer: a, event: lost, partitions: [orders-0]}
- {at: 12154, consumer: a, event: stopped}
commits: []
processed:
- {at: 3296, until: 9144, consumer: a, partition: orders-0, first: 0, end: 40}
- {at: 9294, until: 12144, consumer: a, partition: orders-0, first: 40, end: 60}
log_end: {orders-0: 60}
groups:
- {group: billing, coordinator: 1, committed: {}, records: {processed: 60, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 7}
describe:
- group: billing
  options: []
  stdout: []
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--verbose]
  stdout: []
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID     HOST            CLIENT-ID       #PARTITIONS     '
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID     HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:25595  (1)      -                    Empty                0'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:25595  (1)      -                    Empty                -               -                         0'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 31438
