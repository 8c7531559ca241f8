# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 2368abb3f5cd65a590756cc083ebb30150a3c5cd5a2402ea8c739153ab8ab10c
topic_ids: {orders: rDbVNWl5TlWo011kbkqcDA}
events:
- {at: 0, consumer: a, event: started}
- {at: 172, consumer: a, event: join}
- {at: 192, consumer: a, event: member-id-required, member: a-ad7f5a14-0b76-410e-9419-4c2ae3a57a20}
- {at: 196, consumer: a, event: join}
- {at: 198, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1103, consumer: b, event: join}
- {at: 1109, consumer: b, event: member-id-required, member: b-3cfca8f2-c475-433e-a6e3-8f5c296bace1}
- {at: 1110, consumer: b, event: join}
- {at: 4199, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 4201, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-ad7f5a14-0b76-410e-9419-4c2ae3a57a20}
- {at: 4203, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-3cfca8f2-c475-433e-a6e3-8f5c296bace1}
- {at: 4208, group: billing, event: state, state: Stable, generation: 1}
- {at: 4211, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 4214, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 4228, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 4233, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 7766, consumer: a, event: exception, name: RuntimeException}
- {at: 11278, consumer: a, event: poll-timeout}
- {at: 11279, consumer: a, event: leave}
- {at: 11280, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 12212, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 12229, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 12229, group: billing, event: state, state: Stable, generation: 2}
- {at: 12230, consumer: b, event: revoked, partitions: [orders-1]}
- {at: 12230, consumer: b, event: join}
- {at: 12230, consumer: b, event: joined, generation: 2, assignor: range, role: leader, member: b-3cfca8f2-c475-433e-a6e3-8f5c296bace1}
- {at: 12230, consumer: b, event: assigned, partitions: [orders-0, orders-1]}
- {at: 12318, consumer: b, event: reset, partition: orders-0, offset: 0}
- {at: 13028, consumer: b, event: exception, name: RuntimeException}
- {at: 16838, consumer: b, event: poll-timeout}
- {at: 16838, consumer: b, event: leave}
- {at: 16839, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 16839, group: billing, event: state, state: Empty, generation: 3}
commits:
- {at: 9218, until: 9218, consumer: b, count: 1, offsets: {orders-1: 0}}
- {at: 12230, until: 12230, consumer: b, count: 1, offsets: {orders-1: 0}}
processed:
- {at: 7615, until: 7765, consumer: a, partition: orders-0, first: 0, end: 4}
- {at: 12878, until: 13028, consumer: b, partition: orders-0, first: 0, end: 4}
log_start: {}
log_end: {orders-0: 10, orders-1: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-1: 0}, records: {processed: 4, duplicates: 4, duplicate_effects: 4, lost: 0, skipped: 0, pending: 6}, pace: 3}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID     HOST            CLIENT-ID'
  - 'billing         orders          1          0               0               0               -               -               -'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID     HOST            CLIENT-ID'
  - 'billing         orders          1          -               0               0               0               -               -               -'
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
  - 'billing         127.0.0.1:25766  (1)      -                    Empty                0'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:25766  (1)      -                    Empty                -               -                         0'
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
wall_ms: 33045
