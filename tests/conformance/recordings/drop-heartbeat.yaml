# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: d5b190e136b5db626b4a3555ef8731e92acb8fb6e6d9f190ebadc75e5cedffac
topic_ids: {orders: _ZZpUXbrSyyQZancmbu0Bw}
events:
- {at: 1, consumer: a, event: started}
- {at: 100, consumer: a, event: join}
- {at: 112, consumer: a, event: member-id-required, member: a-a759842b-83ac-44ac-a435-2b4aec1857be}
- {at: 113, consumer: a, event: join}
- {at: 116, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1003, consumer: b, event: started}
- {at: 1069, consumer: b, event: join}
- {at: 1076, consumer: b, event: member-id-required, member: b-2e8e2424-fbb5-41f1-94c2-18de29653986}
- {at: 1078, consumer: b, event: join}
- {at: 6121, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6126, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-a759842b-83ac-44ac-a435-2b4aec1857be}
- {at: 6129, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-2e8e2424-fbb5-41f1-94c2-18de29653986}
- {at: 6136, group: billing, event: state, state: Stable, generation: 1}
- {at: 6142, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6147, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6174, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6179, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6179, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6180, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6182, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6182, consumer: b, event: reset, partition: orders-5, offset: 0}
commits:
- {at: 11163, until: 11163, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 12324, until: 12324, consumer: b, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 16154, until: 16154, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
processed:
- {at: 6238, until: 6275, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 6241, until: 6279, consumer: b, partition: orders-3, first: 0, end: 5}
- {at: 6284, until: 6324, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 6285, until: 6325, consumer: b, partition: orders-4, first: 0, end: 5}
- {at: 6334, until: 6374, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 6337, until: 6376, consumer: b, partition: orders-5, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}, records: {processed: 30, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          5               5               0               a-a759842b-83ac-44ac-a435-2b4aec1857be /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               a-a759842b-83ac-44ac-a435-2b4aec1857be /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               a-a759842b-83ac-44ac-a435-2b4aec1857be /127.0.0.1      a'
  - 'billing         orders          3          5               5               0               b-2e8e2424-fbb5-41f1-94c2-18de29653986 /127.0.0.1      b'
  - 'billing         orders          4          5               5               0               b-2e8e2424-fbb5-41f1-94c2-18de29653986 /127.0.0.1      b'
  - 'billing         orders          5          5               5               0               b-2e8e2424-fbb5-41f1-94c2-18de29653986 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               a-a759842b-83ac-44ac-a435-2b4aec1857be /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               a-a759842b-83ac-44ac-a435-2b4aec1857be /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               a-a759842b-83ac-44ac-a435-2b4aec1857be /127.0.0.1      a'
  - 'billing         orders          3          0               5               5               0               b-2e8e2424-fbb5-41f1-94c2-18de29653986 /127.0.0.1      b'
  - 'billing         orders          4          0               5               5               0               b-2e8e2424-fbb5-41f1-94c2-18de29653986 /127.0.0.1      b'
  - 'billing         orders          5          0               5               5               0               b-2e8e2424-fbb5-41f1-94c2-18de29653986 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-a759842b-83ac-44ac-a435-2b4aec1857be /127.0.0.1      a               3               '
  - 'billing         b-2e8e2424-fbb5-41f1-94c2-18de29653986 /127.0.0.1      b               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-a759842b-83ac-44ac-a435-2b4aec1857be /127.0.0.1      a               3               -               orders:0,1,2         -               -                   '
  - 'billing         b-2e8e2424-fbb5-41f1-94c2-18de29653986 /127.0.0.1      b               3               -               orders:3,4,5         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:20663  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:20663  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 28142
