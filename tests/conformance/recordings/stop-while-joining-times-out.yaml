# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: bc571cfb2add02e410e5c2a1221551ce53e2dbb7a7e5da0b01ab12163c9ae24c
events:
- {at: 0, consumer: a, event: started}
- {at: 49, consumer: a, event: join}
- {at: 54, consumer: a, event: member-id-required, member: a-6ac2d2cb-96d5-4960-b178-7bb959ac1ae3}
- {at: 54, consumer: a, event: join}
- {at: 55, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1002, consumer: b, event: started}
- {at: 1099, consumer: b, event: join}
- {at: 1109, consumer: b, event: member-id-required, member: b-bdee7440-44b4-46cf-9f07-d8b528715487}
- {at: 1114, consumer: b, event: join}
- {at: 6057, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6059, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-bdee7440-44b4-46cf-9f07-d8b528715487}
- {at: 6068, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-6ac2d2cb-96d5-4960-b178-7bb959ac1ae3}
- {at: 6075, group: billing, event: state, state: Stable, generation: 1}
- {at: 6093, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6094, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6161, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6163, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6163, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6167, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6173, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6173, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 9551, consumer: c, event: started}
- {at: 9595, consumer: c, event: join}
- {at: 9599, consumer: c, event: member-id-required, member: c-c7bb4ba0-79f4-47f6-8921-b7122ce427c5}
- {at: 9600, consumer: c, event: join}
- {at: 9603, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 10069, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 10104, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 10104, consumer: b, event: join}
- {at: 10252, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 12569, consumer: b, event: leave}
- {at: 42574, consumer: b, event: stopped}
- {at: 46556, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 46557, consumer: a, event: join}
- {at: 46558, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 46565, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 46565, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-6ac2d2cb-96d5-4960-b178-7bb959ac1ae3}
- {at: 46566, consumer: c, event: joined, generation: 2, assignor: range, role: follower, member: c-c7bb4ba0-79f4-47f6-8921-b7122ce427c5}
- {at: 46573, consumer: c, event: join}
- {at: 46580, consumer: a, event: join}
- {at: 46584, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 46586, consumer: a, event: joined, generation: 3, assignor: range, role: leader, member: a-6ac2d2cb-96d5-4960-b178-7bb959ac1ae3}
- {at: 46586, consumer: c, event: joined, generation: 3, assignor: range, role: follower, member: c-c7bb4ba0-79f4-47f6-8921-b7122ce427c5}
- {at: 46598, group: billing, event: state, state: Stable, generation: 3}
- {at: 46601, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 46603, consumer: c, event: assigned, partitions: [orders-3, orders-4, orders-5]}
commits:
- {at: 10103, until: 10103, consumer: b, count: 1, offsets: {orders-3: 27, orders-4: 26, orders-5: 26}}
- {at: 46556, until: 46556, consumer: a, count: 1, offsets: {orders-0: 27, orders-1: 27, orders-2: 27}}
- {at: 51607, until: 51607, consumer: a, count: 1, offsets: {orders-0: 27, orders-1: 27, orders-2: 27}}
- {at: 51626, until: 51626, consumer: c, count: 1, offsets: {orders-3: 27, orders-4: 26, orders-5: 26}}
- {at: 56608, until: 56608, consumer: a, count: 1, offsets: {orders-0: 27, orders-1: 27, orders-2: 27}}
- {at: 56610, until: 56610, consumer: c, count: 1, offsets: {orders-3: 27, orders-4: 26, orders-5: 26}}
- {at: 61605, until: 61605, consumer: a, count: 1, offsets: {orders-0: 27, orders-1: 27, orders-2: 27}}
- {at: 61610, until: 61610, consumer: c, count: 1, offsets: {orders-3: 27, orders-4: 26, orders-5: 26}}
processed:
- {at: 6255, until: 7930, consumer: a, partition: orders-0, first: 0, end: 27}
- {at: 6274, until: 8037, consumer: b, partition: orders-3, first: 0, end: 27}
- {at: 6445, until: 7941, consumer: a, partition: orders-1, first: 0, end: 27}
- {at: 6478, until: 7841, consumer: b, partition: orders-4, first: 0, end: 26}
- {at: 6655, until: 8041, consumer: a, partition: orders-2, first: 0, end: 27}
- {at: 6672, until: 7852, consumer: b, partition: orders-5, first: 0, end: 26}
log_end: {orders-0: 27, orders-1: 27, orders-2: 27, orders-3: 27, orders-4: 26, orders-5: 26}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 27, orders-1: 27, orders-2: 27, orders-3: 27, orders-4: 26, orders-5: 26}, records: {processed: 160, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          27              27              0               a-6ac2d2cb-96d5-4960-b178-7bb959ac1ae3 /127.0.0.1      a'
  - 'billing         orders          1          27              27              0               a-6ac2d2cb-96d5-4960-b178-7bb959ac1ae3 /127.0.0.1      a'
  - 'billing         orders          2          27              27              0               a-6ac2d2cb-96d5-4960-b178-7bb959ac1ae3 /127.0.0.1      a'
  - 'billing         orders          3          27              27              0               c-c7bb4ba0-79f4-47f6-8921-b7122ce427c5 /127.0.0.1      c'
  - 'billing         orders          4          26              26              0               c-c7bb4ba0-79f4-47f6-8921-b7122ce427c5 /127.0.0.1      c'
  - 'billing         orders          5          26              26              0               c-c7bb4ba0-79f4-47f6-8921-b7122ce427c5 /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               27              27              0               a-6ac2d2cb-96d5-4960-b178-7bb959ac1ae3 /127.0.0.1      a'
  - 'billing         orders          1          0               27              27              0               a-6ac2d2cb-96d5-4960-b178-7bb959ac1ae3 /127.0.0.1      a'
  - 'billing         orders          2          0               27              27              0               a-6ac2d2cb-96d5-4960-b178-7bb959ac1ae3 /127.0.0.1      a'
  - 'billing         orders          3          0               27              27              0               c-c7bb4ba0-79f4-47f6-8921-b7122ce427c5 /127.0.0.1      c'
  - 'billing         orders          4          0               26              26              0               c-c7bb4ba0-79f4-47f6-8921-b7122ce427c5 /127.0.0.1      c'
  - 'billing         orders          5          0               26              26              0               c-c7bb4ba0-79f4-47f6-8921-b7122ce427c5 /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-6ac2d2cb-96d5-4960-b178-7bb959ac1ae3 /127.0.0.1      a               3               '
  - 'billing         c-c7bb4ba0-79f4-47f6-8921-b7122ce427c5 /127.0.0.1      c               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-6ac2d2cb-96d5-4960-b178-7bb959ac1ae3 /127.0.0.1      a               3               -               orders:0,1,2         -               -                   '
  - 'billing         c-c7bb4ba0-79f4-47f6-8921-b7122ce427c5 /127.0.0.1      c               3               -               orders:3,4,5         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:24661  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:24661  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 73870
