# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 9c1a79870a4f3dbd9bfddf5875c339ed4b6cf7b486d5d3ebef5e355c2d345b55
events:
- {at: 0, consumer: a, event: started}
- {at: 5, consumer: x, event: started}
- {at: 53, consumer: a, event: join}
- {at: 55, consumer: x, event: join}
- {at: 62, consumer: a, event: member-id-required, member: a-d9c2e4f8-3310-4b94-9639-87214b848b51}
- {at: 64, consumer: a, event: join}
- {at: 67, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 72, consumer: x, event: member-id-required, member: x-d9f915f7-715e-41b1-a0a5-e4e1f49ac259}
- {at: 73, consumer: x, event: join}
- {at: 74, group: analytics, event: state, state: PreparingRebalance, generation: 0}
- {at: 1001, consumer: b, event: started}
- {at: 1038, consumer: b, event: join}
- {at: 1045, consumer: b, event: member-id-required, member: b-66764791-7f10-4ea8-ad0b-36ac794ae744}
- {at: 1046, consumer: b, event: join}
- {at: 3075, group: analytics, event: state, state: CompletingRebalance, generation: 1}
- {at: 3076, consumer: x, event: joined, generation: 1, assignor: roundrobin, role: leader, member: x-d9f915f7-715e-41b1-a0a5-e4e1f49ac259}
- {at: 3080, group: analytics, event: state, state: Stable, generation: 1}
- {at: 3083, consumer: x, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 3099, consumer: x, event: reset, partition: orders-1, offset: 0}
- {at: 3101, consumer: x, event: reset, partition: orders-4, offset: 0}
- {at: 3105, consumer: x, event: reset, partition: orders-0, offset: 0}
- {at: 3105, consumer: x, event: reset, partition: orders-3, offset: 0}
- {at: 3181, consumer: x, event: reset, partition: orders-2, offset: 0}
- {at: 3181, consumer: x, event: reset, partition: orders-5, offset: 0}
- {at: 6069, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6070, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-66764791-7f10-4ea8-ad0b-36ac794ae744}
- {at: 6070, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-d9c2e4f8-3310-4b94-9639-87214b848b51}
- {at: 6072, group: billing, event: state, state: Stable, generation: 1}
- {at: 6076, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6077, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6103, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6104, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6112, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6123, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 6123, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6172, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 9561, consumer: b, event: killed}
- {at: 11550, consumer: y, event: started}
- {at: 11587, consumer: y, event: join}
- {at: 11594, consumer: y, event: member-id-required, member: y-c5598a49-aa33-4154-bc93-3ce2b5db1f63}
- {at: 11594, consumer: y, event: join}
- {at: 11595, group: analytics, event: state, state: PreparingRebalance, generation: 1}
- {at: 12093, consumer: x, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 12114, consumer: x, event: revoked, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 12114, consumer: x, event: join}
- {at: 12114, consumer: x, event: joined, generation: 2, assignor: roundrobin, role: leader, member: x-d9f915f7-715e-41b1-a0a5-e4e1f49ac259}
- {at: 12114, consumer: y, event: joined, generation: 2, assignor: roundrobin, role: follower, member: y-c5598a49-aa33-4154-bc93-3ce2b5db1f63}
- {at: 12115, group: analytics, event: state, state: CompletingRebalance, generation: 2}
- {at: 12115, group: analytics, event: state, state: Stable, generation: 2}
- {at: 12118, consumer: x, event: assigned, partitions: [orders-0, orders-2, orders-4]}
- {at: 12119, consumer: y, event: assigned, partitions: [orders-1, orders-3, orders-5]}
- {at: 15588, group: billing, event: expired, member: b-66764791-7f10-4ea8-ad0b-36ac794ae744}
- {at: 15588, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 16080, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 16103, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 16103, consumer: a, event: join}
- {at: 16118, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 16124, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-d9c2e4f8-3310-4b94-9639-87214b848b51}
- {at: 16147, group: billing, event: state, state: Stable, generation: 2}
- {at: 16170, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 16210, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 16464, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 16465, consumer: a, event: reset, partition: orders-3, offset: 0}
commits:
- {at: 3223, until: 4139, consumer: x, count: 18, offsets: {orders-0: 14, orders-1: 14, orders-2: 14, orders-3: 14, orders-4: 13, orders-5: 13}}
- {at: 4224, until: 5221, consumer: x, count: 21, offsets: {orders-0: 18, orders-1: 17, orders-2: 17, orders-3: 17, orders-4: 17, orders-5: 17}}
- {at: 5232, until: 6229, consumer: x, count: 18, offsets: {orders-0: 21, orders-1: 21, orders-2: 21, orders-3: 21, orders-4: 20, orders-5: 20}}
- {at: 6322, until: 7231, consumer: x, count: 19, offsets: {orders-0: 24, orders-1: 24, orders-2: 24, orders-3: 24, orders-4: 24, orders-5: 24}}
- {at: 7323, until: 8255, consumer: x, count: 19, offsets: {orders-0: 28, orders-1: 28, orders-2: 27, orders-3: 27, orders-4: 27, orders-5: 27}}
- {at: 8335, until: 9331, consumer: x, count: 17, offsets: {orders-0: 31, orders-1: 31, orders-2: 31, orders-3: 31, orders-4: 31, orders-5: 31}}
- {at: 9420, until: 10333, consumer: x, count: 18, offsets: {orders-0: 35, orders-1: 35, orders-2: 34, orders-3: 34, orders-4: 34, orders-5: 34}}
- {at: 10423, until: 11331, consumer: x, count: 20, offsets: {orders-0: 38, orders-1: 38, orders-2: 38, orders-3: 38, orders-4: 37, orders-5: 37}}
- {at: 11077, until: 11077, consumer: a, count: 1, offsets: {orders-0: 37, orders-1: 37, orders-2: 37}}
- {at: 11434, until: 12052, consumer: x, count: 12, offsets: {orders-0: 40, orders-1: 40, orders-2: 40, orders-3: 40, orders-4: 40, orders-5: 40}}
- {at: 12182, until: 13142, consumer: x, count: 11, offsets: {orders-0: 44, orders-2: 44, orders-4: 43}}
- {at: 12227, until: 13155, consumer: y, count: 11, offsets: {orders-1: 44, orders-3: 44, orders-5: 43}}
- {at: 13239, until: 14232, consumer: x, count: 11, offsets: {orders-0: 48, orders-2: 47, orders-4: 47}}
- {at: 13242, until: 14241, consumer: y, count: 11, offsets: {orders-1: 48, orders-3: 47, orders-5: 47}}
- {at: 14334, until: 15223, consumer: x, count: 10, offsets: {orders-0: 51, orders-2: 51, orders-4: 50}}
- {at: 14344, until: 15225, consumer: y, count: 10, offsets: {orders-1: 51, orders-3: 51, orders-5: 50}}
- {at: 15348, until: 16280, consumer: y, count: 10, offsets: {orders-1: 54, orders-3: 54, orders-5: 54}}
- {at: 15349, until: 16271, consumer: x, count: 10, offsets: {orders-0: 54, orders-2: 54, orders-4: 54}}
- {at: 16095, until: 16103, consumer: a, count: 2, offsets: {orders-0: 54, orders-1: 54, orders-2: 53}}
- {at: 16350, until: 17335, consumer: x, count: 11, offsets: {orders-0: 58, orders-2: 58, orders-4: 57}}
- {at: 16360, until: 17332, consumer: y, count: 11, offsets: {orders-1: 58, orders-3: 58, orders-5: 57}}
- {at: 17443, until: 18037, consumer: x, count: 7, offsets: {orders-0: 60, orders-2: 60, orders-4: 60}}
- {at: 17459, until: 18045, consumer: y, count: 7, offsets: {orders-1: 60, orders-3: 60, orders-5: 60}}
- {at: 21171, until: 21171, consumer: a, count: 1, offsets: {orders-0: 60, orders-1: 60, orders-2: 60, orders-3: 60, orders-4: 60, orders-5: 60}}
processed:
- {at: 3124, until: 3169, consumer: x, partition: orders-0, first: 0, end: 10}
- {at: 3176, until: 3179, consumer: x, partition: orders-3, first: 0, end: 2}
- {at: 3183, until: 11924, consumer: x, partition: orders-3, first: 2, end: 40}
- {at: 3233, until: 11818, consumer: x, partition: orders-0, first: 10, end: 40}
- {at: 3237, until: 11827, consumer: x, partition: orders-1, first: 0, end: 40}
- {at: 3293, until: 12041, consumer: x, partition: orders-4, first: 0, end: 40}
- {at: 3349, until: 11933, consumer: x, partition: orders-2, first: 0, end: 40}
- {at: 3415, until: 12048, consumer: x, partition: orders-5, first: 0, end: 40}
- {at: 6143, until: 6172, consumer: a, partition: orders-0, first: 0, end: 4}
- {at: 6154, until: 9536, consumer: b, partition: orders-3, first: 0, end: 32}
- {at: 6183, until: 16061, consumer: a, partition: orders-0, first: 4, end: 54}
- {at: 6353, until: 9329, consumer: b, partition: orders-4, first: 0, end: 31}
- {at: 6355, until: 16037, consumer: a, partition: orders-1, first: 0, end: 54}
- {at: 6553, until: 9341, consumer: b, partition: orders-5, first: 0, end: 31}
- {at: 6589, until: 15842, consumer: a, partition: orders-2, first: 0, end: 53}
- {at: 12180, until: 17833, consumer: x, partition: orders-0, first: 40, end: 60}
- {at: 12205, until: 17849, consumer: y, partition: orders-1, first: 40, end: 60}
- {at: 12241, until: 17963, consumer: y, partition: orders-3, first: 40, end: 60}
- {at: 12255, until: 17968, consumer: x, partition: orders-2, first: 40, end: 60}
- {at: 12330, until: 18022, consumer: x, partition: orders-4, first: 40, end: 60}
- {at: 12338, until: 18034, consumer: y, partition: orders-5, first: 40, end: 60}
- {at: 16271, until: 16460, consumer: a, partition: orders-5, first: 0, end: 20}
- {at: 16469, until: 18343, consumer: a, partition: orders-5, first: 20, end: 60}
- {at: 16841, until: 18154, consumer: a, partition: orders-0, first: 54, end: 60}
- {at: 16856, until: 18193, consumer: a, partition: orders-1, first: 54, end: 60}
- {at: 16866, until: 18226, consumer: a, partition: orders-2, first: 53, end: 60}
- {at: 16957, until: 18264, consumer: a, partition: orders-3, first: 0, end: 60}
- {at: 17518, until: 18307, consumer: a, partition: orders-4, first: 0, end: 60}
log_end: {orders-0: 60, orders-1: 60, orders-2: 60, orders-3: 60, orders-4: 60, orders-5: 60}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 60, orders-1: 60, orders-2: 60, orders-3: 60, orders-4: 60, orders-5: 60}, records: {processed: 360, duplicates: 94, duplicate_effects: 94, lost: 0, skipped: 0, pending: 0}, pace: 15}
- {group: analytics, coordinator: 2, committed: {orders-0: 60, orders-1: 60, orders-2: 60, orders-3: 60, orders-4: 60, orders-5: 60}, records: {processed: 360, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          60              60              0               a-d9c2e4f8-3310-4b94-9639-87214b848b51 /127.0.0.1      a'
  - 'billing         orders          1          60              60              0               a-d9c2e4f8-3310-4b94-9639-87214b848b51 /127.0.0.1      a'
  - 'billing         orders          2          60              60              0               a-d9c2e4f8-3310-4b94-9639-87214b848b51 /127.0.0.1      a'
  - 'billing         orders          3          60              60              0               a-d9c2e4f8-3310-4b94-9639-87214b848b51 /127.0.0.1      a'
  - 'billing         orders          4          60              60              0               a-d9c2e4f8-3310-4b94-9639-87214b848b51 /127.0.0.1      a'
  - 'billing         orders          5          60              60              0               a-d9c2e4f8-3310-4b94-9639-87214b848b51 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               60              60              0               a-d9c2e4f8-3310-4b94-9639-87214b848b51 /127.0.0.1      a'
  - 'billing         orders          1          0               60              60              0               a-d9c2e4f8-3310-4b94-9639-87214b848b51 /127.0.0.1      a'
  - 'billing         orders          2          0               60              60              0               a-d9c2e4f8-3310-4b94-9639-87214b848b51 /127.0.0.1      a'
  - 'billing         orders          3          0               60              60              0               a-d9c2e4f8-3310-4b94-9639-87214b848b51 /127.0.0.1      a'
  - 'billing         orders          4          0               60              60              0               a-d9c2e4f8-3310-4b94-9639-87214b848b51 /127.0.0.1      a'
  - 'billing         orders          5          0               60              60              0               a-d9c2e4f8-3310-4b94-9639-87214b848b51 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-d9c2e4f8-3310-4b94-9639-87214b848b51 /127.0.0.1      a               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-d9c2e4f8-3310-4b94-9639-87214b848b51 /127.0.0.1      a               6               -               orders:0,1,2,3,4,5   -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:22756  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:22756  (1)      range                Stable               -               -                         1'
  stderr: []
- group: analytics
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'analytics       orders          0          60              60              0               x-d9f915f7-715e-41b1-a0a5-e4e1f49ac259 /127.0.0.1      x'
  - 'analytics       orders          2          60              60              0               x-d9f915f7-715e-41b1-a0a5-e4e1f49ac259 /127.0.0.1      x'
  - 'analytics       orders          4          60              60              0               x-d9f915f7-715e-41b1-a0a5-e4e1f49ac259 /127.0.0.1      x'
  - 'analytics       orders          1          60              60              0               y-c5598a49-aa33-4154-bc93-3ce2b5db1f63 /127.0.0.1      y'
  - 'analytics       orders          3          60              60              0               y-c5598a49-aa33-4154-bc93-3ce2b5db1f63 /127.0.0.1      y'
  - 'analytics       orders          5          60              60              0               y-c5598a49-aa33-4154-bc93-3ce2b5db1f63 /127.0.0.1      y'
  stderr: []
- group: analytics
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'analytics       orders          0          0               60              60              0               x-d9f915f7-715e-41b1-a0a5-e4e1f49ac259 /127.0.0.1      x'
  - 'analytics       orders          2          0               60              60              0               x-d9f915f7-715e-41b1-a0a5-e4e1f49ac259 /127.0.0.1      x'
  - 'analytics       orders          4          0               60              60              0               x-d9f915f7-715e-41b1-a0a5-e4e1f49ac259 /127.0.0.1      x'
  - 'analytics       orders          1          0               60              60              0               y-c5598a49-aa33-4154-bc93-3ce2b5db1f63 /127.0.0.1      y'
  - 'analytics       orders          3          0               60              60              0               y-c5598a49-aa33-4154-bc93-3ce2b5db1f63 /127.0.0.1      y'
  - 'analytics       orders          5          0               60              60              0               y-c5598a49-aa33-4154-bc93-3ce2b5db1f63 /127.0.0.1      y'
  stderr: []
- group: analytics
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'analytics       x-d9f915f7-715e-41b1-a0a5-e4e1f49ac259 /127.0.0.1      x               3               '
  - 'analytics       y-c5598a49-aa33-4154-bc93-3ce2b5db1f63 /127.0.0.1      y               3               '
  stderr: []
- group: analytics
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'analytics       x-d9f915f7-715e-41b1-a0a5-e4e1f49ac259 /127.0.0.1      x               3               -               orders:0,2,4         -               -                   '
  - 'analytics       y-c5598a49-aa33-4154-bc93-3ce2b5db1f63 /127.0.0.1      y               3               -               orders:1,3,5         -               -                   '
  stderr: []
- group: analytics
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'analytics       127.0.0.1:26911  (2)      roundrobin           Stable               2'
  stderr: []
- group: analytics
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'analytics       127.0.0.1:26911  (2)      roundrobin           Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 42054
