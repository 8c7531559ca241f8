# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: aaef668d0709f182520988bba0dbea81384939b2657beacae09958f5ba5400c7
events:
- {at: 0, consumer: a, event: started}
- {at: 52, consumer: a, event: join}
- {at: 61, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1038, consumer: b, event: join}
- {at: 6064, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6066, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-de1090ea-21b5-4520-9675-afe71f935438}
- {at: 6068, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-70f29bcd-1733-47ad-a387-2cdda81739fb}
- {at: 6078, group: billing, event: state, state: Stable, generation: 1}
- {at: 6091, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6099, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6136, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6141, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6141, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 6143, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6143, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6143, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 9571, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 9721, consumer: a, event: stopped}
- {at: 11554, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 11616, consumer: b, event: stopped}
- {at: 16064, group: billing, event: expired, member: a-70f29bcd-1733-47ad-a387-2cdda81739fb}
- {at: 16064, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 18053, group: billing, event: expired, member: b-de1090ea-21b5-4520-9675-afe71f935438}
- {at: 18053, group: billing, event: state, state: Empty, generation: 2}
commits:
- {at: 9569, until: 9569, consumer: a, count: 1, offsets: {orders-0: 32, orders-1: 32, orders-2: 32}}
- {at: 11099, until: 11554, consumer: b, count: 2, offsets: {orders-3: 38, orders-4: 38, orders-5: 38}}
processed:
- {at: 6189, until: 11323, consumer: b, partition: orders-3, first: 0, end: 38}
- {at: 6197, until: 9459, consumer: a, partition: orders-0, first: 0, end: 32}
- {at: 6389, until: 11421, consumer: b, partition: orders-4, first: 0, end: 38}
- {at: 6405, until: 9466, consumer: a, partition: orders-1, first: 0, end: 32}
- {at: 6587, until: 11431, consumer: b, partition: orders-5, first: 0, end: 38}
- {at: 6614, until: 9557, consumer: a, partition: orders-2, first: 0, end: 32}
log_end: {orders-0: 47, orders-1: 47, orders-2: 47, orders-3: 47, orders-4: 46, orders-5: 46}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 32, orders-1: 32, orders-2: 32, orders-3: 38, orders-4: 38, orders-5: 38}, records: {processed: 210, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 70}, pace: 17}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID     HOST            CLIENT-ID'
  - 'billing         orders          0          32              47              15              -               -               -'
  - 'billing         orders          1          32              47              15              -               -               -'
  - 'billing         orders          2          32              47              15              -               -               -'
  - 'billing         orders          3          38              47              9               -               -               -'
  - 'billing         orders          4          38              46              8               -               -               -'
  - 'billing         orders          5          38              46              8               -               -               -'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID     HOST            CLIENT-ID'
  - 'billing         orders          0          0               32              47              15              -               -               -'
  - 'billing         orders          1          0               32              47              15              -               -               -'
  - 'billing         orders          2          0               32              47              15              -               -               -'
  - 'billing         orders          3          0               38              47              9               -               -               -'
  - 'billing         orders          4          0               38              46              8               -               -               -'
  - 'billing         orders          5          0               38              46              8               -               -               -'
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
  - 'billing         127.0.0.1:20962  (1)      -                    Empty                0'
  stderr:
  - ''
  - 'Consumer group ''billing'' has no active members.'
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:20962  (1)      -                    Empty                -               -                         0'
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
wall_ms: 36061
