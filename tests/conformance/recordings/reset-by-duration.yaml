# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 883251fd0b31eb266df24262e78b73c64d99775287a6c8b2b73e5866402eb9cf
topic_ids: {orders: QjLOLf7pTsCS6HxHXv0sAg}
events:
- {at: 5301, consumer: a, event: started}
- {at: 5359, consumer: a, event: join}
- {at: 5369, consumer: a, event: member-id-required, member: a-de10eb12-9f67-4bef-8150-b6a6e684633d}
- {at: 5370, consumer: a, event: join}
- {at: 5373, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 8372, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 8375, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-de10eb12-9f67-4bef-8150-b6a6e684633d}
- {at: 8377, group: billing, event: state, state: Stable, generation: 1}
- {at: 8382, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 8402, consumer: a, event: reset, partition: orders-0, offset: 2}
- {at: 8404, consumer: a, event: reset, partition: orders-1, offset: 2}
commits:
- {at: 8469, until: 9040, consumer: a, count: 2, offsets: {orders-0: 5, orders-1: 4}}
- {at: 10039, until: 10039, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5}}
processed:
- {at: 8431, until: 9029, consumer: a, partition: orders-0, first: 2, end: 5}
- {at: 8452, until: 10035, consumer: a, partition: orders-1, first: 2, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5}, records: {processed: 6, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 4, pending: 0}, pace: 1}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          5               5               0               a-de10eb12-9f67-4bef-8150-b6a6e684633d /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               a-de10eb12-9f67-4bef-8150-b6a6e684633d /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               a-de10eb12-9f67-4bef-8150-b6a6e684633d /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               a-de10eb12-9f67-4bef-8150-b6a6e684633d /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-de10eb12-9f67-4bef-8150-b6a6e684633d /127.0.0.1      a               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-de10eb12-9f67-4bef-8150-b6a6e684633d /127.0.0.1      a               2               -               orders:0,1           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:28323  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:28323  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 24079
