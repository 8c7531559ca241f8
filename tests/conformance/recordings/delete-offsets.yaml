# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 7181659dfea098bc7f8412ae1e7ea4ed7840ff504def27e8057db0d0810f2453
topic_ids: {orders: uy8BsX0KReufoRwFH1ht2Q}
events:
- {at: 1, consumer: a, event: started}
- {at: 49, consumer: a, event: join}
- {at: 59, consumer: a, event: member-id-required, member: a-a53f60b7-bba9-441a-88af-277cdb920d7c}
- {at: 59, consumer: a, event: join}
- {at: 60, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1061, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 1062, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-a53f60b7-bba9-441a-88af-277cdb920d7c}
- {at: 1066, group: billing, event: state, state: Stable, generation: 1}
- {at: 1069, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 1080, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 1081, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 1081, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 1081, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 1081, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 1081, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 3025, group: billing, event: admin-refused, name: delete-offsets}
- {at: 4002, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 4002, consumer: a, event: leave}
- {at: 4003, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 4004, group: billing, event: state, state: Empty, generation: 2}
- {at: 4138, consumer: a, event: stopped}
- {at: 6012, group: billing, event: administered, name: delete-offsets}
- {at: 8001, consumer: a, event: started}
- {at: 8037, consumer: a, event: join}
- {at: 8045, consumer: a, event: member-id-required, member: a-5d73be56-52c7-41ce-9f7e-d0790ebc03e3}
- {at: 8047, consumer: a, event: join}
- {at: 8048, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 9049, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 9054, consumer: a, event: joined, generation: 3, assignor: range, role: leader, member: a-5d73be56-52c7-41ce-9f7e-d0790ebc03e3}
- {at: 9057, group: billing, event: state, state: Stable, generation: 3}
- {at: 9061, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 9085, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 9085, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 9085, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 9085, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 9085, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 9087, consumer: a, event: reset, partition: orders-5, offset: 0}
commits:
- {at: 1407, until: 1407, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 9443, until: 9443, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
processed:
- {at: 1111, until: 1151, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 1161, until: 1202, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 1212, until: 1252, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 1262, until: 1301, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 1312, until: 1351, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 1362, until: 1402, consumer: a, partition: orders-5, first: 0, end: 5}
- {at: 9143, until: 9182, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 9193, until: 9233, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 9243, until: 9283, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 9293, until: 9332, consumer: a, partition: orders-3, first: 0, end: 5}
- {at: 9343, until: 9384, consumer: a, partition: orders-4, first: 0, end: 5}
- {at: 9392, until: 9436, consumer: a, partition: orders-5, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}, records: {processed: 30, duplicates: 30, duplicate_effects: 30, lost: 0, skipped: 0, pending: 0}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          5               5               0               a-5d73be56-52c7-41ce-9f7e-d0790ebc03e3 /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               a-5d73be56-52c7-41ce-9f7e-d0790ebc03e3 /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               a-5d73be56-52c7-41ce-9f7e-d0790ebc03e3 /127.0.0.1      a'
  - 'billing         orders          3          5               5               0               a-5d73be56-52c7-41ce-9f7e-d0790ebc03e3 /127.0.0.1      a'
  - 'billing         orders          4          5               5               0               a-5d73be56-52c7-41ce-9f7e-d0790ebc03e3 /127.0.0.1      a'
  - 'billing         orders          5          5               5               0               a-5d73be56-52c7-41ce-9f7e-d0790ebc03e3 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               a-5d73be56-52c7-41ce-9f7e-d0790ebc03e3 /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               a-5d73be56-52c7-41ce-9f7e-d0790ebc03e3 /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               a-5d73be56-52c7-41ce-9f7e-d0790ebc03e3 /127.0.0.1      a'
  - 'billing         orders          3          0               5               5               0               a-5d73be56-52c7-41ce-9f7e-d0790ebc03e3 /127.0.0.1      a'
  - 'billing         orders          4          0               5               5               0               a-5d73be56-52c7-41ce-9f7e-d0790ebc03e3 /127.0.0.1      a'
  - 'billing         orders          5          0               5               5               0               a-5d73be56-52c7-41ce-9f7e-d0790ebc03e3 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-5d73be56-52c7-41ce-9f7e-d0790ebc03e3 /127.0.0.1      a               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-5d73be56-52c7-41ce-9f7e-d0790ebc03e3 /127.0.0.1      a               6               -               orders:0,1,2,3,4,5   -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:25813  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:25813  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 23063
