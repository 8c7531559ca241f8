# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: b02adcca3e91f34692b772fe0324d7bade842ee8a6ced12e01af41a5505c0ecb
topic_ids: {orders: 1pMR2bKXTiW5KRpi_USzYQ}
events:
- {at: 0, consumer: a, event: started}
- {at: 77, consumer: a, event: join}
- {at: 89, consumer: a, event: member-id-required, member: a-72e4f306-b600-49ff-9cf5-147897e43ac7}
- {at: 89, consumer: a, event: join}
- {at: 90, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 700, consumer: b, event: started}
- {at: 748, consumer: b, event: join}
- {at: 781, consumer: b, event: member-id-required, member: b-069f7747-9167-4805-a39c-bbee66c846f1}
- {at: 781, consumer: b, event: join}
- {at: 1603, consumer: c, event: started}
- {at: 1673, consumer: c, event: join}
- {at: 1710, consumer: c, event: member-id-required, member: c-8aa8a17d-1360-4ab8-b602-e21768b32ad0}
- {at: 1711, consumer: c, event: join}
- {at: 6094, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6100, consumer: b, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: b-069f7747-9167-4805-a39c-bbee66c846f1}
- {at: 6102, consumer: c, event: joined, generation: 1, assignor: cooperative-sticky, role: follower, member: c-8aa8a17d-1360-4ab8-b602-e21768b32ad0}
- {at: 6103, consumer: a, event: joined, generation: 1, assignor: cooperative-sticky, role: leader, member: a-72e4f306-b600-49ff-9cf5-147897e43ac7}
- {at: 6129, group: billing, event: state, state: Stable, generation: 1}
- {at: 6148, consumer: c, event: assigned, partitions: [orders-2]}
- {at: 6156, consumer: a, event: assigned, partitions: [orders-0, orders-3]}
- {at: 6163, consumer: b, event: assigned, partitions: [orders-1, orders-4]}
- {at: 6236, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6238, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6238, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6238, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 6257, consumer: c, event: reset, partition: orders-2, offset: 0}
- {at: 12209, consumer: c, event: revoked, partitions: [orders-2]}
- {at: 12236, consumer: c, event: leave}
- {at: 12239, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 12618, consumer: c, event: stopped}
- {at: 13132, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 13138, consumer: a, event: join}
- {at: 13139, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 13145, consumer: b, event: join}
- {at: 13145, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 13148, consumer: b, event: joined, generation: 2, assignor: cooperative-sticky, role: follower, member: b-069f7747-9167-4805-a39c-bbee66c846f1}
- {at: 13154, consumer: a, event: joined, generation: 2, assignor: cooperative-sticky, role: leader, member: a-72e4f306-b600-49ff-9cf5-147897e43ac7}
- {at: 13159, group: billing, event: state, state: Stable, generation: 2}
- {at: 13161, consumer: a, event: assigned, partitions: [orders-2]}
- {at: 13166, consumer: b, event: assigned, partitions: []}
commits:
- {at: 6328, until: 7278, consumer: a, count: 3, offsets: {orders-0: 28, orders-3: 27}}
- {at: 6346, until: 7040, consumer: b, count: 3, offsets: {orders-1: 27, orders-4: 27}}
- {at: 6369, until: 6647, consumer: c, count: 2, offsets: {orders-2: 27}}
- {at: 7443, until: 8028, consumer: b, count: 2, offsets: {orders-1: 28, orders-4: 28}}
- {at: 7632, until: 7632, consumer: c, count: 1, offsets: {orders-2: 28}}
- {at: 7840, until: 8821, consumer: a, count: 3, offsets: {orders-0: 29, orders-3: 29}}
- {at: 8446, until: 9423, consumer: b, count: 3, offsets: {orders-1: 30, orders-4: 29}}
- {at: 8633, until: 8633, consumer: c, count: 1, offsets: {orders-2: 29}}
- {at: 9226, until: 9876, consumer: a, count: 2, offsets: {orders-0: 30, orders-3: 30}}
- {at: 9665, until: 10647, consumer: c, count: 2, offsets: {orders-2: 31}}
- {at: 10056, until: 10478, consumer: b, count: 2, offsets: {orders-1: 31, orders-4: 30}}
- {at: 10314, until: 10314, consumer: a, count: 1, offsets: {orders-0: 31, orders-3: 30}}
- {at: 11077, until: 12045, consumer: b, count: 3, offsets: {orders-1: 32, orders-4: 32}}
- {at: 11660, until: 11660, consumer: c, count: 1, offsets: {orders-2: 32}}
- {at: 12236, until: 12236, consumer: c, count: 1, offsets: {orders-2: 32}}
- {at: 12433, until: 13029, consumer: b, count: 2, offsets: {orders-1: 33, orders-4: 33}}
- {at: 13424, until: 14027, consumer: b, count: 2, offsets: {orders-1: 34, orders-4: 34}}
- {at: 14425, until: 15019, consumer: b, count: 2, offsets: {orders-1: 35, orders-4: 35}}
- {at: 14968, until: 15879, consumer: a, count: 5, offsets: {orders-0: 36, orders-2: 36, orders-3: 36}}
- {at: 15446, until: 16077, consumer: b, count: 2, offsets: {orders-1: 36, orders-4: 36}}
- {at: 16247, until: 17225, consumer: a, count: 4, offsets: {orders-0: 38, orders-2: 37, orders-3: 37}}
- {at: 16477, until: 17037, consumer: b, count: 2, offsets: {orders-1: 37, orders-4: 37}}
- {at: 17636, until: 17853, consumer: a, count: 2, offsets: {orders-0: 38, orders-2: 38, orders-3: 38}}
- {at: 22053, until: 22066, consumer: b, count: 2, offsets: {orders-1: 38, orders-4: 38}}
processed:
- {at: 6345, until: 10321, consumer: a, partition: orders-0, first: 0, end: 31}
- {at: 6353, until: 12441, consumer: b, partition: orders-1, first: 0, end: 33}
- {at: 6376, until: 11664, consumer: c, partition: orders-2, first: 0, end: 32}
- {at: 6468, until: 9880, consumer: a, partition: orders-3, first: 0, end: 30}
- {at: 6481, until: 13034, consumer: b, partition: orders-4, first: 0, end: 33}
- {at: 13431, until: 22059, consumer: b, partition: orders-1, first: 33, end: 38}
- {at: 14032, until: 22071, consumer: b, partition: orders-4, first: 33, end: 38}
- {at: 14973, until: 17235, consumer: a, partition: orders-0, first: 31, end: 38}
- {at: 14995, until: 17863, consumer: a, partition: orders-3, first: 30, end: 38}
- {at: 15244, until: 17642, consumer: a, partition: orders-2, first: 32, end: 38}
log_start: {}
log_end: {orders-0: 38, orders-1: 38, orders-2: 38, orders-3: 38, orders-4: 38}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 38, orders-1: 38, orders-2: 38, orders-3: 38, orders-4: 38}, records: {processed: 190, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 5}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          38              38              0               a-72e4f306-b600-49ff-9cf5-147897e43ac7 /127.0.0.1      a'
  - 'billing         orders          2          38              38              0               a-72e4f306-b600-49ff-9cf5-147897e43ac7 /127.0.0.1      a'
  - 'billing         orders          3          38              38              0               a-72e4f306-b600-49ff-9cf5-147897e43ac7 /127.0.0.1      a'
  - 'billing         orders          1          38              38              0               b-069f7747-9167-4805-a39c-bbee66c846f1 /127.0.0.1      b'
  - 'billing         orders          4          38              38              0               b-069f7747-9167-4805-a39c-bbee66c846f1 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               38              38              0               a-72e4f306-b600-49ff-9cf5-147897e43ac7 /127.0.0.1      a'
  - 'billing         orders          2          0               38              38              0               a-72e4f306-b600-49ff-9cf5-147897e43ac7 /127.0.0.1      a'
  - 'billing         orders          3          0               38              38              0               a-72e4f306-b600-49ff-9cf5-147897e43ac7 /127.0.0.1      a'
  - 'billing         orders          1          0               38              38              0               b-069f7747-9167-4805-a39c-bbee66c846f1 /127.0.0.1      b'
  - 'billing         orders          4          0               38              38              0               b-069f7747-9167-4805-a39c-bbee66c846f1 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-069f7747-9167-4805-a39c-bbee66c846f1 /127.0.0.1      b               2               '
  - 'billing         a-72e4f306-b600-49ff-9cf5-147897e43ac7 /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-069f7747-9167-4805-a39c-bbee66c846f1 /127.0.0.1      b               2               -               orders:1,4           -               -                   '
  - 'billing         a-72e4f306-b600-49ff-9cf5-147897e43ac7 /127.0.0.1      a               3               -               orders:0,2,3         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:29985  (1)      cooperative-sticky   Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:29985  (1)      cooperative-sticky   Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 34915
