# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: b962b05ee615a15ca3208770a2971cc9c8f8d5360d4843820995db538b21e5f2
events:
- {at: 0, consumer: a, event: started}
- {at: 133, consumer: a, event: join}
- {at: 155, consumer: a, event: member-id-required, member: a-4ff028f5-2a75-4278-bf33-d6490f143a83}
- {at: 156, consumer: a, event: join}
- {at: 168, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3169, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3171, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-4ff028f5-2a75-4278-bf33-d6490f143a83}
- {at: 3177, group: billing, event: state, state: Stable, generation: 1}
- {at: 3180, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 3200, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 13227, consumer: a, event: revoked, partitions: [orders-0]}
- {at: 13227, consumer: a, event: leave}
- {at: 13233, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 13233, group: billing, event: state, state: Empty, generation: 2}
- {at: 13250, consumer: a, event: stopped}
commits:
- {at: 13225, until: 13225, consumer: a, count: 1, offsets: {orders-0: 500}}
processed:
- {at: 3236, until: 13218, consumer: a, partition: orders-0, first: 0, end: 500}
log_end: {orders-0: 800}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 500}, records: {processed: 500, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 300}, pace: 50}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID     HOST            CLIENT-ID'
  - 'billing         orders          0          500             800             300             -               -               -'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID     HOST            CLIENT-ID'
  - 'billing         orders          0          0               500             800             300             -               -               -'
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
  - 'billing         127.0.0.1:24471  (1)      -                    Empty                0'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:24471  (1)      -                    Empty                -               -                         0'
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
wall_ms: 30544
