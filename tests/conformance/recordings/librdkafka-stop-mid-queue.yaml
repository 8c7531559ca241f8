# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 6357d9801980096157e80146c43be5756968bb957dab8dde416ce56fcc2ef4bd
librdkafka: 2.16.0
topic_ids: {orders: vu11ncDTQ0mOEHxzdo0Q_A}
events:
- {at: 5, consumer: a, event: started}
- {at: 90, consumer: a, event: join}
- {at: 99, consumer: a, event: member-id-required, member: a-bbba188d-6013-46c8-a8ad-a60e76c21f51}
- {at: 102, consumer: a, event: join}
- {at: 107, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3113, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3115, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-bbba188d-6013-46c8-a8ad-a60e76c21f51}
- {at: 3118, group: billing, event: state, state: Stable, generation: 1}
- {at: 3121, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 3232, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 7514, consumer: a, event: revoked, partitions: [orders-0]}
- {at: 7530, consumer: a, event: leave}
- {at: 7541, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 7541, group: billing, event: state, state: Empty, generation: 2}
- {at: 7545, consumer: a, event: stopped}
commits:
- {at: 7529, until: 7529, consumer: a, count: 1, offsets: {orders-0: 3}}
processed:
- {at: 5512, until: 7512, consumer: a, partition: orders-0, first: 0, end: 3}
log_start: {}
log_end: {orders-0: 10}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 3}, records: {processed: 3, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 7}, pace: 1}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID     HOST            CLIENT-ID'
  - 'billing         orders          0          3               10              7               -               -               -'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID     HOST            CLIENT-ID'
  - 'billing         orders          0          0               3               10              7               -               -               -'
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
  - 'billing         127.0.0.1:20733  (1)      -                    Empty                0'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:20733  (1)      -                    Empty                -               -                         0'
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
wall_ms: 16831
