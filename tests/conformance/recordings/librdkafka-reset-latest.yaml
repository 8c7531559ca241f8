# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: cf65944f96629a3650df8919145e6326b490542e595559d373bf5d9aa2d73972
librdkafka: 2.16.0
topic_ids: {orders: 2LtdCDT4Tyukygbl6CbONQ}
events:
- {at: 2, consumer: a, event: started}
- {at: 80, consumer: a, event: join}
- {at: 86, consumer: a, event: member-id-required, member: a-4a5e960d-7493-408a-ad4b-156b10d28c39}
- {at: 87, consumer: a, event: join}
- {at: 94, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3100, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3103, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-4a5e960d-7493-408a-ad4b-156b10d28c39}
- {at: 3107, group: billing, event: state, state: Stable, generation: 1}
- {at: 3112, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 3223, consumer: a, event: reset, partition: orders-1, offset: 10}
- {at: 3228, consumer: a, event: reset, partition: orders-0, offset: 10}
- {at: 11032, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 11032, group: billing, event: state, state: Empty, generation: 2}
- {at: 11033, consumer: a, event: revoked, partitions: [orders-0, orders-1]}
- {at: 11042, consumer: a, event: leave}
- {at: 11045, consumer: a, event: stopped}
commits:
- {at: 8052, until: 8052, consumer: a, count: 1, offsets: {orders-0: 15}}
- {at: 11041, until: 11041, consumer: a, count: 1, offsets: {orders-0: 15}}
processed:
- {at: 6533, until: 6573, consumer: a, partition: orders-0, first: 10, end: 15}
log_start: {}
log_end: {orders-0: 15, orders-1: 10}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 15}, records: {processed: 5, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 20, pending: 0}, pace: 5}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID     HOST            CLIENT-ID'
  - 'billing         orders          0          15              15              0               -               -               -'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID     HOST            CLIENT-ID'
  - 'billing         orders          0          0               15              15              0               -               -               -'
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
  - 'billing         127.0.0.1:21971  (1)      -                    Empty                0'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21971  (1)      -                    Empty                -               -                         0'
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
wall_ms: 18707
