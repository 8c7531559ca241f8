# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 36602d178b1f60e719f4a1b4c94a6a59045ed17fcc95b78030c7d1c0ba367372
librdkafka: 2.16.0
topic_ids: {orders: ajF3aGuTSIG2sjm4Z2CB2g}
events:
- {at: 7, consumer: a, event: started}
- {at: 141, consumer: a, event: join}
- {at: 158, consumer: a, event: member-id-required, member: a-8fca2448-5976-4691-b245-46d2db7c5bb8}
- {at: 161, consumer: a, event: join}
- {at: 171, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3178, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3179, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-8fca2448-5976-4691-b245-46d2db7c5bb8}
- {at: 3182, group: billing, event: state, state: Stable, generation: 1}
- {at: 3187, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 3295, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 4919, consumer: a, event: exception, name: RuntimeException}
- {at: 4921, consumer: a, event: revoked, partitions: [orders-0]}
- {at: 4934, consumer: a, event: leave}
- {at: 4936, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 4936, group: billing, event: state, state: Empty, generation: 2}
- {at: 4941, consumer: a, event: failed}
commits:
- {at: 4933, until: 4933, consumer: a, count: 1, offsets: {orders-0: 5}}
processed:
- {at: 4618, until: 4919, consumer: a, partition: orders-0, first: 0, end: 4}
log_start: {}
log_end: {orders-0: 10}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5}, records: {processed: 4, duplicates: 0, duplicate_effects: 0, lost: 1, skipped: 0, pending: 5}, pace: 4}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID     HOST            CLIENT-ID'
  - 'billing         orders          0          5               10              5               -               -               -'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID     HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               10              5               -               -               -'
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
  - 'billing         127.0.0.1:22076  (1)      -                    Empty                0'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:22076  (1)      -                    Empty                -               -                         0'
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
wall_ms: 16107
