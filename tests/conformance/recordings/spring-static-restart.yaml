# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 9e7de98afaed40fdb2653a9064ef349468cb5864f9899451e1db5c1ee3d3069f
topic_ids: {orders: _U9CxwssQtGwucbWj5zpSw}
events:
- {at: 0, consumer: a, event: started}
- {at: 104, consumer: a, event: join}
- {at: 114, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1122, consumer: b, event: join}
- {at: 6110, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6112, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-0-c5412a16-2e02-45b1-99f4-41dadeaf0dc2}
- {at: 6113, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-0-15397947-8499-45f4-ad7c-51561ef21ddb}
- {at: 6114, group: billing, event: state, state: Stable, generation: 1}
- {at: 6130, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6131, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6132, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 6134, consumer: b, event: reset, partition: orders-2, offset: 0}
- {at: 6134, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6134, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
- {at: 8555, consumer: b, event: revoked, partitions: [orders-2, orders-3]}
- {at: 8619, consumer: b, event: stopped}
- {at: 10620, consumer: b, event: started}
- {at: 10742, consumer: b, event: join}
- {at: 10753, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-0-ad63d877-0c90-4412-b391-d70f049f1b94}
- {at: 10785, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
commits:
- {at: 6750, until: 7639, consumer: b, count: 8, offsets: {orders-2: 38, orders-3: 38}}
- {at: 6772, until: 7742, consumer: a, count: 8, offsets: {orders-0: 39, orders-1: 39}}
- {at: 7844, until: 8447, consumer: b, count: 4, offsets: {orders-2: 42, orders-3: 42}}
- {at: 7946, until: 8939, consumer: a, count: 6, offsets: {orders-0: 45, orders-1: 45}}
- {at: 9136, until: 9934, consumer: a, count: 5, offsets: {orders-0: 50, orders-1: 50}}
- {at: 10137, until: 10942, consumer: a, count: 5, offsets: {orders-0: 55, orders-1: 55}}
- {at: 11035, until: 11845, consumer: b, count: 7, offsets: {orders-2: 59, orders-3: 59}}
- {at: 11150, until: 12148, consumer: a, count: 6, offsets: {orders-0: 61, orders-1: 61}}
- {at: 12038, until: 12857, consumer: b, count: 5, offsets: {orders-2: 64, orders-3: 64}}
- {at: 12338, until: 12942, consumer: a, count: 4, offsets: {orders-0: 65, orders-1: 65}}
- {at: 13047, until: 13047, consumer: b, count: 1, offsets: {orders-2: 65, orders-3: 65}}
processed:
- {at: 6154, until: 12927, consumer: a, partition: orders-0, first: 0, end: 65}
- {at: 6155, until: 8429, consumer: b, partition: orders-2, first: 0, end: 42}
- {at: 6455, until: 8440, consumer: b, partition: orders-3, first: 0, end: 42}
- {at: 6465, until: 12937, consumer: a, partition: orders-1, first: 0, end: 65}
- {at: 10810, until: 13033, consumer: b, partition: orders-2, first: 42, end: 65}
- {at: 10922, until: 13042, consumer: b, partition: orders-3, first: 42, end: 65}
log_start: {}
log_end: {orders-0: 65, orders-1: 65, orders-2: 65, orders-3: 65}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 65, orders-1: 65, orders-2: 65, orders-3: 65}, records: {processed: 260, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          65              65              0               a-0-15397947-8499-45f4-ad7c-51561ef21ddb /127.0.0.1      a-0'
  - 'billing         orders          1          65              65              0               a-0-15397947-8499-45f4-ad7c-51561ef21ddb /127.0.0.1      a-0'
  - 'billing         orders          2          65              65              0               b-0-ad63d877-0c90-4412-b391-d70f049f1b94 /127.0.0.1      b-0'
  - 'billing         orders          3          65              65              0               b-0-ad63d877-0c90-4412-b391-d70f049f1b94 /127.0.0.1      b-0'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                              HOST            CLIENT-ID'
  - 'billing         orders          0          0               65              65              0               a-0-15397947-8499-45f4-ad7c-51561ef21ddb /127.0.0.1      a-0'
  - 'billing         orders          1          0               65              65              0               a-0-15397947-8499-45f4-ad7c-51561ef21ddb /127.0.0.1      a-0'
  - 'billing         orders          2          0               65              65              0               b-0-ad63d877-0c90-4412-b391-d70f049f1b94 /127.0.0.1      b-0'
  - 'billing         orders          3          0               65              65              0               b-0-ad63d877-0c90-4412-b391-d70f049f1b94 /127.0.0.1      b-0'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-0-15397947-8499-45f4-ad7c-51561ef21ddb a-0               /127.0.0.1      a-0             2               '
  - 'billing         b-0-ad63d877-0c90-4412-b391-d70f049f1b94 b-0               /127.0.0.1      b-0             2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                              GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-0-15397947-8499-45f4-ad7c-51561ef21ddb a-0               /127.0.0.1      a-0             2               -               orders:0,1           -               -                   '
  - 'billing         b-0-ad63d877-0c90-4412-b391-d70f049f1b94 b-0               /127.0.0.1      b-0             2               -               orders:2,3           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:22427  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:22427  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 28045
