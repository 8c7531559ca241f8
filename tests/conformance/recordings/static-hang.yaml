# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 9f9bc37ee60608859e94e9b1082740a4630c68fa426da8171bb1850bed240089
events:
- {at: 0, consumer: a, event: started}
- {at: 40, consumer: a, event: join}
- {at: 48, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1001, consumer: b, event: started}
- {at: 1060, consumer: b, event: join}
- {at: 6050, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6053, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-ab1fb698-482a-4f04-a103-ccde429e0e23}
- {at: 6056, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-1a2c8c88-aa94-473e-a2a1-97c949113b34}
- {at: 6060, group: billing, event: state, state: Stable, generation: 1}
- {at: 6065, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6066, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6085, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6088, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6088, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6093, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6093, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6093, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 15490, consumer: b, event: poll-timeout}
- {at: 21700, group: billing, event: expired, member: b-1a2c8c88-aa94-473e-a2a1-97c949113b34}
- {at: 21700, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 22092, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 22141, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 22141, consumer: a, event: join}
- {at: 22141, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-ab1fb698-482a-4f04-a103-ccde429e0e23}
- {at: 22141, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 22143, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 22143, group: billing, event: state, state: Stable, generation: 2}
- {at: 22175, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 22175, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 22175, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 26552, consumer: b, event: lost, partitions: [orders-3, orders-4, orders-5]}
- {at: 26553, consumer: b, event: join}
- {at: 26553, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 27161, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 27172, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 27172, consumer: a, event: join}
- {at: 27173, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 27182, consumer: b, event: joined, generation: 3, assignor: range, role: follower, member: b-8299cdc6-aa46-4728-ae56-3288dc469e12}
- {at: 27190, consumer: a, event: joined, generation: 3, assignor: range, role: leader, member: a-ab1fb698-482a-4f04-a103-ccde429e0e23}
- {at: 27203, group: billing, event: state, state: Stable, generation: 3}
- {at: 27207, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 27213, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
commits:
- {at: 11069, until: 11069, consumer: a, count: 1, offsets: {orders-0: 37, orders-1: 37, orders-2: 37}}
- {at: 16069, until: 16069, consumer: a, count: 1, offsets: {orders-0: 54, orders-1: 54, orders-2: 53}}
- {at: 21079, until: 21079, consumer: a, count: 1, offsets: {orders-0: 70, orders-1: 70, orders-2: 70}}
- {at: 22141, until: 22141, consumer: a, count: 1, offsets: {orders-0: 74, orders-1: 74, orders-2: 73}}
- {at: 27155, until: 27155, consumer: a, count: 1, offsets: {orders-0: 91, orders-1: 91, orders-2: 90, orders-3: 90, orders-4: 90, orders-5: 90}}
- {at: 27167, until: 27167, consumer: a, count: 1, offsets: {orders-0: 91, orders-1: 91, orders-2: 90, orders-3: 90, orders-4: 90, orders-5: 90}}
- {at: 32212, until: 32212, consumer: b, count: 1, offsets: {orders-3: 97, orders-4: 96, orders-5: 96}}
- {at: 32217, until: 32217, consumer: a, count: 1, offsets: {orders-0: 97, orders-1: 97, orders-2: 97}}
processed:
- {at: 6118, until: 8329, consumer: b, partition: orders-3, first: 0, end: 28}
- {at: 6131, until: 22035, consumer: a, partition: orders-0, first: 0, end: 74}
- {at: 6318, until: 8425, consumer: b, partition: orders-4, first: 0, end: 28}
- {at: 6331, until: 22041, consumer: a, partition: orders-1, first: 0, end: 74}
- {at: 6517, until: 8436, consumer: b, partition: orders-5, first: 0, end: 28}
- {at: 6530, until: 21837, consumer: a, partition: orders-2, first: 0, end: 73}
- {at: 22212, until: 26936, consumer: a, partition: orders-3, first: 0, end: 90}
- {at: 22945, until: 27030, consumer: a, partition: orders-4, first: 0, end: 90}
- {at: 23676, until: 27044, consumer: a, partition: orders-5, first: 0, end: 90}
- {at: 24406, until: 26926, consumer: a, partition: orders-2, first: 73, end: 90}
- {at: 24418, until: 27130, consumer: a, partition: orders-0, first: 74, end: 91}
- {at: 24489, until: 27141, consumer: a, partition: orders-1, first: 74, end: 91}
- {at: 27238, until: 29020, consumer: a, partition: orders-2, first: 90, end: 97}
- {at: 27244, until: 29023, consumer: b, partition: orders-3, first: 90, end: 97}
- {at: 27320, until: 28825, consumer: b, partition: orders-4, first: 90, end: 96}
- {at: 27330, until: 28835, consumer: b, partition: orders-5, first: 90, end: 96}
- {at: 27420, until: 28920, consumer: a, partition: orders-0, first: 91, end: 97}
- {at: 27430, until: 28930, consumer: a, partition: orders-1, first: 91, end: 97}
log_end: {orders-0: 97, orders-1: 97, orders-2: 97, orders-3: 97, orders-4: 96, orders-5: 96}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 97, orders-1: 97, orders-2: 97, orders-3: 97, orders-4: 96, orders-5: 96}, records: {processed: 580, duplicates: 84, duplicate_effects: 84, lost: 0, skipped: 0, pending: 0}, pace: 11}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          97              97              0               b-8299cdc6-aa46-4728-ae56-3288dc469e12 /127.0.0.1      b'
  - 'billing         orders          4          96              96              0               b-8299cdc6-aa46-4728-ae56-3288dc469e12 /127.0.0.1      b'
  - 'billing         orders          5          96              96              0               b-8299cdc6-aa46-4728-ae56-3288dc469e12 /127.0.0.1      b'
  - 'billing         orders          0          97              97              0               a-ab1fb698-482a-4f04-a103-ccde429e0e23 /127.0.0.1      a'
  - 'billing         orders          1          97              97              0               a-ab1fb698-482a-4f04-a103-ccde429e0e23 /127.0.0.1      a'
  - 'billing         orders          2          97              97              0               a-ab1fb698-482a-4f04-a103-ccde429e0e23 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          0               97              97              0               b-8299cdc6-aa46-4728-ae56-3288dc469e12 /127.0.0.1      b'
  - 'billing         orders          4          0               96              96              0               b-8299cdc6-aa46-4728-ae56-3288dc469e12 /127.0.0.1      b'
  - 'billing         orders          5          0               96              96              0               b-8299cdc6-aa46-4728-ae56-3288dc469e12 /127.0.0.1      b'
  - 'billing         orders          0          0               97              97              0               a-ab1fb698-482a-4f04-a103-ccde429e0e23 /127.0.0.1      a'
  - 'billing         orders          1          0               97              97              0               a-ab1fb698-482a-4f04-a103-ccde429e0e23 /127.0.0.1      a'
  - 'billing         orders          2          0               97              97              0               a-ab1fb698-482a-4f04-a103-ccde429e0e23 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-8299cdc6-aa46-4728-ae56-3288dc469e12 b                 /127.0.0.1      b               3               '
  - 'billing         a-ab1fb698-482a-4f04-a103-ccde429e0e23 a                 /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-8299cdc6-aa46-4728-ae56-3288dc469e12 b                 /127.0.0.1      b               3               -               orders:3,4,5         -               -                   '
  - 'billing         a-ab1fb698-482a-4f04-a103-ccde429e0e23 a                 /127.0.0.1      a               3               -               orders:0,1,2         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:24039  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:24039  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 46519
