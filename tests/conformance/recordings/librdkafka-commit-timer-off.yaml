# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 9ff0c8578aa3828e1e04563da70bd97ab71b5a33dff1c1f510ae7e6d3007f8dd
librdkafka: 2.16.0
topic_ids: {orders: UjR9Vv3CSgedbPqumPkrIA}
events:
- {at: 2, consumer: a, event: started}
- {at: 71, consumer: a, event: join}
- {at: 79, consumer: a, event: member-id-required, member: a-66f63a48-f06c-4253-be10-7068808d8f04}
- {at: 79, consumer: a, event: join}
- {at: 85, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3092, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3094, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-66f63a48-f06c-4253-be10-7068808d8f04}
- {at: 3098, group: billing, event: state, state: Stable, generation: 1}
- {at: 3104, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 3216, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3218, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 9411, consumer: a, event: revoked, partitions: [orders-0, orders-1]}
- {at: 9480, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 9480, group: billing, event: state, state: Empty, generation: 2}
- {at: 9486, consumer: a, event: leave}
- {at: 9494, consumer: a, event: stopped}
commits:
- {at: 9476, until: 9476, consumer: a, count: 1, offsets: {orders-0: 10}}
processed:
- {at: 4520, until: 4610, consumer: a, partition: orders-0, first: 0, end: 10}
log_start: {}
log_end: {orders-0: 10, orders-1: 0}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 10}, records: {processed: 10, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID     HOST            CLIENT-ID'
  - 'billing         orders          0          10              10              0               -               -               -'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID     HOST            CLIENT-ID'
  - 'billing         orders          0          0               10              10              0               -               -               -'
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
  - 'billing         127.0.0.1:21702  (1)      -                    Empty                0'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21702  (1)      -                    Empty                -               -                         0'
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
wall_ms: 17711
