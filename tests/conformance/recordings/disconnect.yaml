# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 01ae0156509152dc05f0da219126a02e8b92705c31877ceedb8f2c8c4d4cd9b5
topic_ids: {orders: pzTAWQ1tTtuUUN3cNf9UXQ}
events:
- {at: 1, consumer: a, event: started}
- {at: 253, consumer: a, event: join}
- {at: 286, consumer: a, event: member-id-required, member: a-a91269dd-80df-4da6-85c3-3041408cc109}
- {at: 286, consumer: a, event: join}
- {at: 291, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1001, consumer: b, event: started}
- {at: 1236, consumer: b, event: join}
- {at: 1259, consumer: b, event: member-id-required, member: b-98d65a02-9d2b-45a6-b774-4cbae6256eda}
- {at: 1260, consumer: b, event: join}
- {at: 6291, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6300, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-98d65a02-9d2b-45a6-b774-4cbae6256eda}
- {at: 6319, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-a91269dd-80df-4da6-85c3-3041408cc109}
- {at: 6322, group: billing, event: state, state: Stable, generation: 1}
- {at: 6355, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6357, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6455, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6468, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6468, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6468, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 6468, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6468, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 14832, group: billing, event: expired, member: b-98d65a02-9d2b-45a6-b774-4cbae6256eda}
- {at: 14833, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 16351, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 16397, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 16397, group: billing, event: state, state: Stable, generation: 2}
- {at: 16401, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 16401, consumer: a, event: join}
- {at: 16401, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-a91269dd-80df-4da6-85c3-3041408cc109}
- {at: 16401, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 16539, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 16539, consumer: a, event: reset, partition: orders-4, offset: 0}
- {at: 16539, consumer: a, event: reset, partition: orders-5, offset: 0}
- {at: 18356, consumer: b, event: heartbeat-error, error: UNKNOWN_MEMBER_ID}
- {at: 19671, consumer: b, event: lost, partitions: [orders-3, orders-4, orders-5]}
- {at: 19671, consumer: b, event: join}
- {at: 19687, consumer: b, event: member-id-required, member: b-c685c4a5-84b3-4c2c-8b31-a8df132febe6}
- {at: 19691, consumer: b, event: join}
- {at: 19697, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 20445, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 20456, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 20456, consumer: a, event: join}
- {at: 20458, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 20466, consumer: b, event: joined, generation: 3, assignor: range, role: follower, member: b-c685c4a5-84b3-4c2c-8b31-a8df132febe6}
- {at: 20493, consumer: a, event: joined, generation: 3, assignor: range, role: leader, member: a-a91269dd-80df-4da6-85c3-3041408cc109}
- {at: 20504, group: billing, event: state, state: Stable, generation: 3}
- {at: 20511, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 20519, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
commits:
- {at: 16400, until: 16400, consumer: a, count: 1, offsets: {orders-0: 82, orders-1: 82, orders-2: 82}}
- {at: 20456, until: 20456, consumer: a, count: 1, offsets: {orders-0: 88, orders-1: 88, orders-2: 88, orders-3: 87, orders-4: 87, orders-5: 87}}
processed:
- {at: 6576, until: 16330, consumer: a, partition: orders-0, first: 0, end: 82}
- {at: 6578, until: 18351, consumer: b, partition: orders-3, first: 0, end: 46}
- {at: 6895, until: 8458, consumer: b, partition: orders-4, first: 0, end: 42}
- {at: 6895, until: 16345, consumer: a, partition: orders-1, first: 0, end: 82}
- {at: 7216, until: 16350, consumer: a, partition: orders-2, first: 0, end: 82}
- {at: 7219, until: 8467, consumer: b, partition: orders-5, first: 0, end: 42}
- {at: 16573, until: 19264, consumer: a, partition: orders-3, first: 0, end: 87}
- {at: 17394, until: 19315, consumer: a, partition: orders-4, first: 0, end: 87}
- {at: 18214, until: 19365, consumer: a, partition: orders-5, first: 0, end: 87}
- {at: 18358, until: 18763, consumer: b, partition: orders-3, first: 46, end: 87}
- {at: 18768, until: 19209, consumer: b, partition: orders-4, first: 42, end: 87}
- {at: 19038, until: 19118, consumer: a, partition: orders-0, first: 82, end: 88}
- {at: 19047, until: 19165, consumer: a, partition: orders-1, first: 82, end: 88}
- {at: 19057, until: 19214, consumer: a, partition: orders-2, first: 82, end: 88}
- {at: 19218, until: 19671, consumer: b, partition: orders-5, first: 42, end: 87}
log_start: {}
log_end: {orders-0: 88, orders-1: 88, orders-2: 88, orders-3: 87, orders-4: 87, orders-5: 87}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 88, orders-1: 88, orders-2: 88, orders-3: 87, orders-4: 87, orders-5: 87}, records: {processed: 525, duplicates: 261, duplicate_effects: 261, lost: 0, skipped: 0, pending: 0}, pace: 15}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          87              87              0               b-c685c4a5-84b3-4c2c-8b31-a8df132febe6 /127.0.0.1      b'
  - 'billing         orders          4          87              87              0               b-c685c4a5-84b3-4c2c-8b31-a8df132febe6 /127.0.0.1      b'
  - 'billing         orders          5          87              87              0               b-c685c4a5-84b3-4c2c-8b31-a8df132febe6 /127.0.0.1      b'
  - 'billing         orders          0          88              88              0               a-a91269dd-80df-4da6-85c3-3041408cc109 /127.0.0.1      a'
  - 'billing         orders          1          88              88              0               a-a91269dd-80df-4da6-85c3-3041408cc109 /127.0.0.1      a'
  - 'billing         orders          2          88              88              0               a-a91269dd-80df-4da6-85c3-3041408cc109 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          0               87              87              0               b-c685c4a5-84b3-4c2c-8b31-a8df132febe6 /127.0.0.1      b'
  - 'billing         orders          4          0               87              87              0               b-c685c4a5-84b3-4c2c-8b31-a8df132febe6 /127.0.0.1      b'
  - 'billing         orders          5          0               87              87              0               b-c685c4a5-84b3-4c2c-8b31-a8df132febe6 /127.0.0.1      b'
  - 'billing         orders          0          0               88              88              0               a-a91269dd-80df-4da6-85c3-3041408cc109 /127.0.0.1      a'
  - 'billing         orders          1          0               88              88              0               a-a91269dd-80df-4da6-85c3-3041408cc109 /127.0.0.1      a'
  - 'billing         orders          2          0               88              88              0               a-a91269dd-80df-4da6-85c3-3041408cc109 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-c685c4a5-84b3-4c2c-8b31-a8df132febe6 /127.0.0.1      b               3               '
  - 'billing         a-a91269dd-80df-4da6-85c3-3041408cc109 /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-c685c4a5-84b3-4c2c-8b31-a8df132febe6 /127.0.0.1      b               3               -               orders:3,4,5         -               -                   '
  - 'billing         a-a91269dd-80df-4da6-85c3-3041408cc109 /127.0.0.1      a               3               -               orders:0,1,2         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:23825  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:23825  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 48415
