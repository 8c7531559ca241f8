# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 1f120508a14cd78d408e27b1874a4e4a085652cfe1ab8a87877d642499068fc4
events:
- {at: 0, consumer: a, event: started}
- {at: 114, consumer: a, event: join}
- {at: 131, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1001, consumer: b, event: started}
- {at: 1226, consumer: b, event: join}
- {at: 6143, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6146, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-2afe13cd-521a-40eb-bbe3-28e2374ed3e9}
- {at: 6161, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-6d035a23-2487-482f-9f61-be46487ec4f5}
- {at: 6176, group: billing, event: state, state: Stable, generation: 1}
- {at: 6191, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6198, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6308, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6319, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6319, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6319, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6333, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6333, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 10583, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 10794, consumer: b, event: stopped}
- {at: 30799, consumer: b, event: started}
- {at: 30906, consumer: b, event: join}
- {at: 30918, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-7e6038c3-2535-411c-8daa-1fbc65e32829}
- {at: 30930, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
commits:
- {at: 10578, until: 10578, consumer: b, count: 1, offsets: {orders-3: 35, orders-4: 35, orders-5: 35}}
- {at: 11230, until: 11230, consumer: a, count: 1, offsets: {orders-0: 37, orders-1: 37, orders-2: 37}}
- {at: 16199, until: 16199, consumer: a, count: 1, offsets: {orders-0: 54, orders-1: 54, orders-2: 54}}
- {at: 21210, until: 21210, consumer: a, count: 1, offsets: {orders-0: 71, orders-1: 71, orders-2: 70}}
- {at: 26199, until: 26199, consumer: a, count: 1, offsets: {orders-0: 87, orders-1: 87, orders-2: 87}}
- {at: 31201, until: 31201, consumer: a, count: 1, offsets: {orders-0: 104, orders-1: 104, orders-2: 104}}
- {at: 35934, until: 35934, consumer: b, count: 1, offsets: {orders-3: 110, orders-4: 110, orders-5: 110}}
- {at: 36203, until: 36203, consumer: a, count: 1, offsets: {orders-0: 110, orders-1: 110, orders-2: 110}}
processed:
- {at: 6446, until: 32831, consumer: a, partition: orders-0, first: 0, end: 110}
- {at: 6474, until: 10446, consumer: b, partition: orders-3, first: 0, end: 35}
- {at: 6651, until: 32842, consumer: a, partition: orders-1, first: 0, end: 110}
- {at: 6682, until: 10545, consumer: b, partition: orders-4, first: 0, end: 35}
- {at: 6862, until: 32926, consumer: a, partition: orders-2, first: 0, end: 110}
- {at: 6893, until: 10556, consumer: b, partition: orders-5, first: 0, end: 35}
- {at: 30996, until: 33121, consumer: b, partition: orders-3, first: 35, end: 110}
- {at: 31673, until: 33191, consumer: b, partition: orders-4, first: 35, end: 110}
- {at: 32353, until: 33262, consumer: b, partition: orders-5, first: 35, end: 110}
log_end: {orders-0: 110, orders-1: 110, orders-2: 110, orders-3: 110, orders-4: 110, orders-5: 110}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 110, orders-1: 110, orders-2: 110, orders-3: 110, orders-4: 110, orders-5: 110}, records: {processed: 660, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 10}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          110             110             0               a-6d035a23-2487-482f-9f61-be46487ec4f5 /127.0.0.1      a'
  - 'billing         orders          1          110             110             0               a-6d035a23-2487-482f-9f61-be46487ec4f5 /127.0.0.1      a'
  - 'billing         orders          2          110             110             0               a-6d035a23-2487-482f-9f61-be46487ec4f5 /127.0.0.1      a'
  - 'billing         orders          3          110             110             0               b-7e6038c3-2535-411c-8daa-1fbc65e32829 /127.0.0.1      b'
  - 'billing         orders          4          110             110             0               b-7e6038c3-2535-411c-8daa-1fbc65e32829 /127.0.0.1      b'
  - 'billing         orders          5          110             110             0               b-7e6038c3-2535-411c-8daa-1fbc65e32829 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               110             110             0               a-6d035a23-2487-482f-9f61-be46487ec4f5 /127.0.0.1      a'
  - 'billing         orders          1          0               110             110             0               a-6d035a23-2487-482f-9f61-be46487ec4f5 /127.0.0.1      a'
  - 'billing         orders          2          0               110             110             0               a-6d035a23-2487-482f-9f61-be46487ec4f5 /127.0.0.1      a'
  - 'billing         orders          3          0               110             110             0               b-7e6038c3-2535-411c-8daa-1fbc65e32829 /127.0.0.1      b'
  - 'billing         orders          4          0               110             110             0               b-7e6038c3-2535-411c-8daa-1fbc65e32829 /127.0.0.1      b'
  - 'billing         orders          5          0               110             110             0               b-7e6038c3-2535-411c-8daa-1fbc65e32829 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-6d035a23-2487-482f-9f61-be46487ec4f5 a                 /127.0.0.1      a               3               '
  - 'billing         b-7e6038c3-2535-411c-8daa-1fbc65e32829 b                 /127.0.0.1      b               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-6d035a23-2487-482f-9f61-be46487ec4f5 a                 /127.0.0.1      a               3               -               orders:0,1,2         -               -                   '
  - 'billing         b-7e6038c3-2535-411c-8daa-1fbc65e32829 b                 /127.0.0.1      b               3               -               orders:3,4,5         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:24644  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:24644  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 59489
