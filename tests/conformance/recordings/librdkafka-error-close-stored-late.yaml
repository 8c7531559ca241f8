# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 94113513e20c28aae391f4d01f1e8776a1d100335a0aa6e8772f6ed287848523
librdkafka: 2.16.0
topic_ids: {orders: 57BOOYnxSxia835iurv11Q}
events:
- {at: 3, consumer: a, event: started}
- {at: 79, consumer: a, event: join}
- {at: 87, consumer: a, event: member-id-required, member: a-e6df42b2-b532-47f7-8742-8e52e18cd7ed}
- {at: 88, consumer: a, event: join}
- {at: 96, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3103, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3105, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-e6df42b2-b532-47f7-8742-8e52e18cd7ed}
- {at: 3110, group: billing, event: state, state: Stable, generation: 1}
- {at: 3114, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 3226, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 4912, consumer: a, event: exception, name: RuntimeException}
- {at: 4914, consumer: a, event: revoked, partitions: [orders-0]}
- {at: 4931, consumer: a, event: leave}
- {at: 4933, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 4933, group: billing, event: state, state: Empty, generation: 2}
- {at: 4937, consumer: a, event: failed}
commits:
- {at: 4930, until: 4930, consumer: a, count: 1, offsets: {orders-0: 4}}
processed:
- {at: 4612, until: 4912, consumer: a, partition: orders-0, first: 0, end: 4}
log_start: {}
log_end: {orders-0: 10}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 4}, records: {processed: 4, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 6}, pace: 4}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID     HOST            CLIENT-ID'
  - 'billing         orders          0          4               10              6               -               -               -'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID     HOST            CLIENT-ID'
  - 'billing         orders          0          0               4               10              6               -               -               -'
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
  - 'billing         127.0.0.1:25400  (1)      -                    Empty                0'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:25400  (1)      -                    Empty                -               -                         0'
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
wall_ms: 14744
