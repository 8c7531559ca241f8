# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 2ee21201f74a5d6fb8fca97412a7e9fca402eadd212d80076980e562fcb330db
events:
- {at: 0, consumer: a, event: started}
- {at: 87, consumer: a, event: join}
- {at: 91, consumer: a, event: member-id-required, member: a-bbd6f0c9-0ef8-466c-9f59-0a3ed0028da6}
- {at: 95, consumer: a, event: join}
- {at: 96, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1051, consumer: b, event: join}
- {at: 1062, consumer: b, event: member-id-required, member: b-4ecd424a-ad15-4259-8593-12abe9dd143a}
- {at: 1063, consumer: b, event: join}
- {at: 1500, consumer: c, event: started}
- {at: 1579, consumer: c, event: join}
- {at: 1594, consumer: c, event: member-id-required, member: c-a3f16d88-85f2-4107-86a3-52a34d2fbf5c}
- {at: 1596, consumer: c, event: join}
- {at: 2000, consumer: d, event: started}
- {at: 2036, consumer: d, event: join}
- {at: 2046, consumer: d, event: member-id-required, member: d-7c7cdb74-da19-4ac6-889c-ab7971482d08}
- {at: 2048, consumer: d, event: join}
- {at: 2500, consumer: e, event: started}
- {at: 2550, consumer: e, event: join}
- {at: 2562, consumer: e, event: member-id-required, member: e-57ff9056-1da0-420d-9e0c-8f4eba7d0d0b}
- {at: 2563, consumer: e, event: join}
- {at: 6099, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6103, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-bbd6f0c9-0ef8-466c-9f59-0a3ed0028da6}
- {at: 6104, consumer: e, event: joined, generation: 1, assignor: range, role: follower, member: e-57ff9056-1da0-420d-9e0c-8f4eba7d0d0b}
- {at: 6105, consumer: c, event: joined, generation: 1, assignor: range, role: follower, member: c-a3f16d88-85f2-4107-86a3-52a34d2fbf5c}
- {at: 6110, consumer: d, event: joined, generation: 1, assignor: range, role: follower, member: d-7c7cdb74-da19-4ac6-889c-ab7971482d08}
- {at: 6111, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-4ecd424a-ad15-4259-8593-12abe9dd143a}
- {at: 6115, group: billing, event: state, state: Stable, generation: 1}
- {at: 6122, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 6123, consumer: d, event: assigned, partitions: [orders-4]}
- {at: 6128, consumer: b, event: assigned, partitions: [orders-2]}
- {at: 6128, consumer: c, event: assigned, partitions: [orders-3]}
- {at: 6129, consumer: e, event: assigned, partitions: [orders-5]}
- {at: 6167, consumer: d, event: reset, partition: orders-4, offset: 0}
- {at: 6174, consumer: b, event: reset, partition: orders-2, offset: 0}
- {at: 6185, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6185, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6187, consumer: c, event: reset, partition: orders-3, offset: 0}
- {at: 6194, consumer: e, event: reset, partition: orders-5, offset: 0}
- {at: 8560, consumer: a, event: revoked, partitions: [orders-0, orders-1]}
- {at: 8560, consumer: a, event: leave}
- {at: 8562, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 8818, consumer: a, event: stopped}
- {at: 9106, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 9126, consumer: c, event: revoked, partitions: [orders-3]}
- {at: 9126, consumer: c, event: join}
- {at: 9128, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 9128, consumer: d, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 9131, consumer: e, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 9134, consumer: d, event: revoked, partitions: [orders-4]}
- {at: 9135, consumer: d, event: join}
- {at: 9136, consumer: e, event: revoked, partitions: [orders-5]}
- {at: 9138, consumer: b, event: revoked, partitions: [orders-2]}
- {at: 9138, consumer: b, event: join}
- {at: 9139, consumer: e, event: join}
- {at: 9144, consumer: e, event: joined, generation: 2, assignor: range, role: follower, member: e-57ff9056-1da0-420d-9e0c-8f4eba7d0d0b}
- {at: 9144, consumer: c, event: joined, generation: 2, assignor: range, role: leader, member: c-a3f16d88-85f2-4107-86a3-52a34d2fbf5c}
- {at: 9145, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 9148, consumer: b, event: joined, generation: 2, assignor: range, role: follower, member: b-4ecd424a-ad15-4259-8593-12abe9dd143a}
- {at: 9148, consumer: d, event: joined, generation: 2, assignor: range, role: follower, member: d-7c7cdb74-da19-4ac6-889c-ab7971482d08}
- {at: 9151, group: billing, event: state, state: Stable, generation: 2}
- {at: 9152, consumer: c, event: assigned, partitions: [orders-2, orders-3]}
- {at: 9155, consumer: b, event: assigned, partitions: [orders-0, orders-1]}
- {at: 9157, consumer: e, event: assigned, partitions: [orders-5]}
- {at: 9166, consumer: d, event: assigned, partitions: [orders-4]}
- {at: 12556, consumer: b, event: revoked, partitions: [orders-0, orders-1]}
- {at: 12556, consumer: b, event: leave}
- {at: 12558, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 12718, consumer: b, event: stopped}
- {at: 13151, consumer: e, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 13153, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 13156, consumer: e, event: revoked, partitions: [orders-5]}
- {at: 13156, consumer: e, event: join}
- {at: 13159, consumer: d, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 13162, consumer: d, event: revoked, partitions: [orders-4]}
- {at: 13162, consumer: d, event: join}
- {at: 13163, consumer: c, event: revoked, partitions: [orders-2, orders-3]}
- {at: 13163, consumer: c, event: join}
- {at: 13166, consumer: c, event: joined, generation: 3, assignor: range, role: leader, member: c-a3f16d88-85f2-4107-86a3-52a34d2fbf5c}
- {at: 13168, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 13170, consumer: d, event: joined, generation: 3, assignor: range, role: follower, member: d-7c7cdb74-da19-4ac6-889c-ab7971482d08}
- {at: 13172, group: billing, event: state, state: Stable, generation: 3}
- {at: 13173, consumer: d, event: assigned, partitions: [orders-2, orders-3]}
- {at: 13177, consumer: e, event: joined, generation: 3, assignor: range, role: follower, member: e-57ff9056-1da0-420d-9e0c-8f4eba7d0d0b}
- {at: 13180, consumer: c, event: assigned, partitions: [orders-0, orders-1]}
- {at: 13182, consumer: e, event: assigned, partitions: [orders-4, orders-5]}
- {at: 16553, consumer: c, event: revoked, partitions: [orders-0, orders-1]}
- {at: 16553, consumer: c, event: leave}
- {at: 16554, group: billing, event: state, state: PreparingRebalance, generation: 3}
- {at: 16612, consumer: c, event: stopped}
- {at: 17176, consumer: d, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 17177, consumer: e, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 17179, consumer: d, event: revoked, partitions: [orders-2, orders-3]}
- {at: 17181, consumer: d, event: join}
- {at: 17182, consumer: e, event: revoked, partitions: [orders-4, orders-5]}
- {at: 17182, consumer: e, event: join}
- {at: 17182, group: billing, event: state, state: CompletingRebalance, generation: 4}
- {at: 17183, consumer: e, event: joined, generation: 4, assignor: range, role: leader, member: e-57ff9056-1da0-420d-9e0c-8f4eba7d0d0b}
- {at: 17183, consumer: d, event: joined, generation: 4, assignor: range, role: follower, member: d-7c7cdb74-da19-4ac6-889c-ab7971482d08}
- {at: 17185, group: billing, event: state, state: Stable, generation: 4}
- {at: 17187, consumer: e, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 17188, consumer: d, event: assigned, partitions: [orders-0, orders-1, orders-2]}
commits:
- {at: 8559, until: 8559, consumer: a, count: 1, offsets: {orders-0: 29, orders-1: 29}}
- {at: 9126, until: 9126, consumer: c, count: 1, offsets: {orders-3: 30}}
- {at: 9134, until: 9134, consumer: d, count: 1, offsets: {orders-4: 30}}
- {at: 9136, until: 9136, consumer: e, count: 1, offsets: {orders-5: 30}}
- {at: 9137, until: 9137, consumer: b, count: 1, offsets: {orders-2: 30}}
- {at: 12554, until: 12554, consumer: b, count: 1, offsets: {orders-0: 42, orders-1: 42}}
- {at: 13154, until: 13154, consumer: e, count: 1, offsets: {orders-5: 43}}
- {at: 13161, until: 13161, consumer: c, count: 1, offsets: {orders-2: 44, orders-3: 44}}
- {at: 13162, until: 13162, consumer: d, count: 1, offsets: {orders-4: 43}}
- {at: 16553, until: 16553, consumer: c, count: 1, offsets: {orders-0: 55, orders-1: 55}}
- {at: 17179, until: 17179, consumer: d, count: 1, offsets: {orders-2: 57, orders-3: 57}}
- {at: 17182, until: 17182, consumer: e, count: 1, offsets: {orders-4: 57, orders-5: 57}}
- {at: 22192, until: 22192, consumer: d, count: 1, offsets: {orders-0: 67, orders-1: 67, orders-2: 67}}
- {at: 22193, until: 22193, consumer: e, count: 1, offsets: {orders-3: 67, orders-4: 66, orders-5: 66}}
- {at: 27190, until: 27190, consumer: e, count: 1, offsets: {orders-3: 67, orders-4: 66, orders-5: 66}}
- {at: 27193, until: 27193, consumer: d, count: 1, offsets: {orders-0: 67, orders-1: 67, orders-2: 67}}
processed:
- {at: 6211, until: 8926, consumer: b, partition: orders-2, first: 0, end: 30}
- {at: 6217, until: 9025, consumer: d, partition: orders-4, first: 0, end: 30}
- {at: 6229, until: 8925, consumer: c, partition: orders-3, first: 0, end: 30}
- {at: 6237, until: 8523, consumer: a, partition: orders-0, first: 0, end: 29}
- {at: 6245, until: 9026, consumer: e, partition: orders-5, first: 0, end: 30}
- {at: 6447, until: 8534, consumer: a, partition: orders-1, first: 0, end: 29}
- {at: 9235, until: 13123, consumer: c, partition: orders-2, first: 30, end: 44}
- {at: 9235, until: 12420, consumer: b, partition: orders-0, first: 29, end: 42}
- {at: 9245, until: 13134, consumer: c, partition: orders-3, first: 30, end: 44}
- {at: 9256, until: 12430, consumer: b, partition: orders-1, first: 29, end: 42}
- {at: 9328, until: 12923, consumer: e, partition: orders-5, first: 30, end: 43}
- {at: 9329, until: 12922, consumer: d, partition: orders-4, first: 30, end: 43}
- {at: 13228, until: 17120, consumer: e, partition: orders-4, first: 43, end: 57}
- {at: 13238, until: 17130, consumer: e, partition: orders-5, first: 43, end: 57}
- {at: 13426, until: 17022, consumer: d, partition: orders-2, first: 44, end: 57}
- {at: 13432, until: 16321, consumer: c, partition: orders-0, first: 42, end: 55}
- {at: 13437, until: 17033, consumer: d, partition: orders-3, first: 44, end: 57}
- {at: 13462, until: 16332, consumer: c, partition: orders-1, first: 42, end: 55}
- {at: 17323, until: 19920, consumer: d, partition: orders-0, first: 55, end: 67}
- {at: 17353, until: 19930, consumer: d, partition: orders-1, first: 55, end: 67}
- {at: 17383, until: 20021, consumer: d, partition: orders-2, first: 57, end: 67}
- {at: 17421, until: 20021, consumer: e, partition: orders-3, first: 57, end: 67}
- {at: 17432, until: 19820, consumer: e, partition: orders-4, first: 57, end: 66}
- {at: 17442, until: 19830, consumer: e, partition: orders-5, first: 57, end: 66}
log_end: {orders-0: 67, orders-1: 67, orders-2: 67, orders-3: 67, orders-4: 66, orders-5: 66}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 67, orders-1: 67, orders-2: 67, orders-3: 67, orders-4: 66, orders-5: 66}, records: {processed: 400, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          67              67              0               e-57ff9056-1da0-420d-9e0c-8f4eba7d0d0b /127.0.0.1      e'
  - 'billing         orders          4          66              66              0               e-57ff9056-1da0-420d-9e0c-8f4eba7d0d0b /127.0.0.1      e'
  - 'billing         orders          5          66              66              0               e-57ff9056-1da0-420d-9e0c-8f4eba7d0d0b /127.0.0.1      e'
  - 'billing         orders          0          67              67              0               d-7c7cdb74-da19-4ac6-889c-ab7971482d08 /127.0.0.1      d'
  - 'billing         orders          1          67              67              0               d-7c7cdb74-da19-4ac6-889c-ab7971482d08 /127.0.0.1      d'
  - 'billing         orders          2          67              67              0               d-7c7cdb74-da19-4ac6-889c-ab7971482d08 /127.0.0.1      d'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          0               67              67              0               e-57ff9056-1da0-420d-9e0c-8f4eba7d0d0b /127.0.0.1      e'
  - 'billing         orders          4          0               66              66              0               e-57ff9056-1da0-420d-9e0c-8f4eba7d0d0b /127.0.0.1      e'
  - 'billing         orders          5          0               66              66              0               e-57ff9056-1da0-420d-9e0c-8f4eba7d0d0b /127.0.0.1      e'
  - 'billing         orders          0          0               67              67              0               d-7c7cdb74-da19-4ac6-889c-ab7971482d08 /127.0.0.1      d'
  - 'billing         orders          1          0               67              67              0               d-7c7cdb74-da19-4ac6-889c-ab7971482d08 /127.0.0.1      d'
  - 'billing         orders          2          0               67              67              0               d-7c7cdb74-da19-4ac6-889c-ab7971482d08 /127.0.0.1      d'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         e-57ff9056-1da0-420d-9e0c-8f4eba7d0d0b /127.0.0.1      e               3               '
  - 'billing         d-7c7cdb74-da19-4ac6-889c-ab7971482d08 /127.0.0.1      d               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         e-57ff9056-1da0-420d-9e0c-8f4eba7d0d0b /127.0.0.1      e               3               -               orders:3,4,5         -               -                   '
  - 'billing         d-7c7cdb74-da19-4ac6-889c-ab7971482d08 /127.0.0.1      d               3               -               orders:0,1,2         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:24138  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:24138  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 41718
