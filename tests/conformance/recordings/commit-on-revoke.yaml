# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 6250da972deaf2ab3eaa6b6bf08a9b7fd93c575d96f5ec745b2cacc1b1d9842d
events:
- {at: 0, consumer: a, event: started}
- {at: 21, consumer: a, event: join}
- {at: 27, consumer: a, event: member-id-required, member: a-a566dc12-fc0a-45a0-bc38-dae613d36ca0}
- {at: 27, consumer: a, event: join}
- {at: 28, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1044, consumer: b, event: join}
- {at: 1056, consumer: b, event: member-id-required, member: b-9430de97-64e5-4c08-b0a6-34e48661f5bd}
- {at: 1056, consumer: b, event: join}
- {at: 6030, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6032, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-a566dc12-fc0a-45a0-bc38-dae613d36ca0}
- {at: 6033, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-9430de97-64e5-4c08-b0a6-34e48661f5bd}
- {at: 6039, group: billing, event: state, state: Stable, generation: 1}
- {at: 6042, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6045, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6059, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6060, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6060, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6064, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6067, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6067, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 9550, consumer: c, event: started}
- {at: 9580, consumer: c, event: join}
- {at: 9590, consumer: c, event: member-id-required, member: c-c58e8b91-189c-4587-8188-9a7d82bdcb78}
- {at: 9591, consumer: c, event: join}
- {at: 9592, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 10038, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 10078, consumer: c, event: joined, generation: 2, assignor: range, role: follower, member: c-c58e8b91-189c-4587-8188-9a7d82bdcb78}
- {at: 10078, consumer: c, event: assigned, partitions: [orders-4, orders-5]}
- {at: 10078, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 10078, group: billing, event: state, state: Stable, generation: 2}
- {at: 10078, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 10078, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 10079, consumer: b, event: join}
- {at: 10079, consumer: b, event: joined, generation: 2, assignor: range, role: follower, member: b-9430de97-64e5-4c08-b0a6-34e48661f5bd}
- {at: 10079, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
- {at: 10081, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 10081, consumer: a, event: join}
- {at: 10081, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-a566dc12-fc0a-45a0-bc38-dae613d36ca0}
- {at: 10081, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 14552, consumer: b, event: revoked, partitions: [orders-2, orders-3]}
- {at: 14557, consumer: b, event: leave}
- {at: 14557, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 14936, consumer: b, event: stopped}
- {at: 15062, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 15062, consumer: a, event: revoked, partitions: [orders-0, orders-1]}
- {at: 15065, consumer: a, event: join}
- {at: 15073, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 15073, consumer: c, event: revoked, partitions: [orders-4, orders-5]}
- {at: 15076, consumer: c, event: join}
- {at: 15076, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 15077, consumer: a, event: joined, generation: 3, assignor: range, role: leader, member: a-a566dc12-fc0a-45a0-bc38-dae613d36ca0}
- {at: 15079, consumer: c, event: joined, generation: 3, assignor: range, role: follower, member: c-c58e8b91-189c-4587-8188-9a7d82bdcb78}
- {at: 15080, group: billing, event: state, state: Stable, generation: 3}
- {at: 15083, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 15085, consumer: c, event: assigned, partitions: [orders-3, orders-4, orders-5]}
commits:
- {at: 10078, until: 10078, consumer: b, count: 1, offsets: {orders-3: 33, orders-4: 33, orders-5: 33}}
- {at: 10081, until: 10081, consumer: a, count: 1, offsets: {orders-0: 34, orders-1: 34, orders-2: 33}}
- {at: 14555, until: 14555, consumer: b, count: 1, offsets: {orders-2: 40, orders-3: 40}}
- {at: 15065, until: 15065, consumer: a, count: 1, offsets: {orders-0: 40, orders-1: 40}}
- {at: 15075, until: 15075, consumer: c, count: 1, offsets: {orders-4: 40, orders-5: 40}}
processed:
- {at: 6088, until: 10023, consumer: a, partition: orders-0, first: 0, end: 34}
- {at: 6090, until: 9823, consumer: b, partition: orders-3, first: 0, end: 33}
- {at: 6288, until: 10033, consumer: a, partition: orders-1, first: 0, end: 34}
- {at: 6291, until: 9920, consumer: b, partition: orders-4, first: 0, end: 33}
- {at: 6488, until: 9825, consumer: a, partition: orders-2, first: 0, end: 33}
- {at: 6490, until: 9931, consumer: b, partition: orders-5, first: 0, end: 33}
- {at: 10134, until: 11923, consumer: b, partition: orders-2, first: 33, end: 40}
- {at: 10144, until: 11933, consumer: b, partition: orders-3, first: 33, end: 40}
- {at: 10224, until: 12024, consumer: c, partition: orders-4, first: 33, end: 40}
- {at: 10234, until: 12034, consumer: c, partition: orders-5, first: 33, end: 40}
- {at: 10324, until: 11827, consumer: a, partition: orders-0, first: 34, end: 40}
- {at: 10334, until: 11837, consumer: a, partition: orders-1, first: 34, end: 40}
log_end: {orders-0: 40, orders-1: 40, orders-2: 40, orders-3: 40, orders-4: 40, orders-5: 40}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 40, orders-1: 40, orders-2: 40, orders-3: 40, orders-4: 40, orders-5: 40}, records: {processed: 240, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          40              40              0               c-c58e8b91-189c-4587-8188-9a7d82bdcb78 /127.0.0.1      c'
  - 'billing         orders          4          40              40              0               c-c58e8b91-189c-4587-8188-9a7d82bdcb78 /127.0.0.1      c'
  - 'billing         orders          5          40              40              0               c-c58e8b91-189c-4587-8188-9a7d82bdcb78 /127.0.0.1      c'
  - 'billing         orders          0          40              40              0               a-a566dc12-fc0a-45a0-bc38-dae613d36ca0 /127.0.0.1      a'
  - 'billing         orders          1          40              40              0               a-a566dc12-fc0a-45a0-bc38-dae613d36ca0 /127.0.0.1      a'
  - 'billing         orders          2          40              40              0               a-a566dc12-fc0a-45a0-bc38-dae613d36ca0 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          0               40              40              0               c-c58e8b91-189c-4587-8188-9a7d82bdcb78 /127.0.0.1      c'
  - 'billing         orders          4          0               40              40              0               c-c58e8b91-189c-4587-8188-9a7d82bdcb78 /127.0.0.1      c'
  - 'billing         orders          5          0               40              40              0               c-c58e8b91-189c-4587-8188-9a7d82bdcb78 /127.0.0.1      c'
  - 'billing         orders          0          0               40              40              0               a-a566dc12-fc0a-45a0-bc38-dae613d36ca0 /127.0.0.1      a'
  - 'billing         orders          1          0               40              40              0               a-a566dc12-fc0a-45a0-bc38-dae613d36ca0 /127.0.0.1      a'
  - 'billing         orders          2          0               40              40              0               a-a566dc12-fc0a-45a0-bc38-dae613d36ca0 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         c-c58e8b91-189c-4587-8188-9a7d82bdcb78 /127.0.0.1      c               3               '
  - 'billing         a-a566dc12-fc0a-45a0-bc38-dae613d36ca0 /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         c-c58e8b91-189c-4587-8188-9a7d82bdcb78 /127.0.0.1      c               3               -               orders:3,4,5         -               -                   '
  - 'billing         a-a566dc12-fc0a-45a0-bc38-dae613d36ca0 /127.0.0.1      a               3               -               orders:0,1,2         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:26752  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:26752  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 28708
