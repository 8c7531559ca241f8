# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 4b390de3c637e88c693230134e563165edd38247fb7cb54ff408f97d489e69c7
topic_ids: {orders: rZyTVBETR3ORCIHEhcVxkw}
events:
- {at: 2, consumer: a, event: started}
- {at: 123, consumer: a, event: join}
- {at: 154, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1801, consumer: b, event: started}
- {at: 1907, consumer: b, event: join}
- {at: 2601, consumer: c, event: started}
- {at: 2699, consumer: c, event: join}
- {at: 6154, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6156, consumer: b, event: joined, generation: 1, assignor: roundrobin, role: follower, member: b-680fd5fb-7a78-428d-a092-ba681415e0fe}
- {at: 6160, consumer: a, event: joined, generation: 1, assignor: roundrobin, role: leader, member: a-8c81ba2e-1782-4665-a541-a0affb20e11d}
- {at: 6161, consumer: c, event: joined, generation: 1, assignor: roundrobin, role: follower, member: c-61d1f841-36a4-4cb9-b932-d93230fadab2}
- {at: 6167, group: billing, event: state, state: Stable, generation: 1}
- {at: 6180, consumer: a, event: assigned, partitions: [orders-0, orders-3]}
- {at: 6180, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 6184, consumer: c, event: assigned, partitions: [orders-2]}
- {at: 6208, consumer: a, event: reset, partition: orders-0, offset: 20}
- {at: 6215, consumer: a, event: reset, partition: orders-3, offset: 20}
- {at: 6217, consumer: c, event: reset, partition: orders-2, offset: 20}
- {at: 6220, consumer: b, event: reset, partition: orders-1, offset: 20}
- {at: 9201, consumer: d, event: started}
- {at: 9355, consumer: d, event: join}
- {at: 9372, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 10169, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 10184, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 10184, consumer: c, event: revoked, partitions: [orders-2]}
- {at: 10184, consumer: b, event: revoked, partitions: [orders-1]}
- {at: 10186, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 10186, consumer: a, event: revoked, partitions: [orders-0, orders-3]}
- {at: 10199, consumer: b, event: join}
- {at: 10206, consumer: c, event: join}
- {at: 10207, consumer: a, event: join}
- {at: 10208, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 10213, consumer: d, event: joined, generation: 2, assignor: roundrobin, role: follower, member: d-be92acc9-3a0a-4f12-b211-c63e6da4ba91}
- {at: 10216, consumer: b, event: joined, generation: 2, assignor: roundrobin, role: follower, member: b-680fd5fb-7a78-428d-a092-ba681415e0fe}
- {at: 10218, consumer: c, event: joined, generation: 2, assignor: roundrobin, role: follower, member: c-61d1f841-36a4-4cb9-b932-d93230fadab2}
- {at: 10220, consumer: a, event: joined, generation: 2, assignor: roundrobin, role: leader, member: a-8c81ba2e-1782-4665-a541-a0affb20e11d}
- {at: 10223, group: billing, event: state, state: Stable, generation: 2}
- {at: 10230, consumer: c, event: assigned, partitions: [orders-2]}
- {at: 10234, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 10235, consumer: d, event: assigned, partitions: [orders-3]}
- {at: 10235, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 14853, consumer: d, event: revoked, partitions: [orders-3]}
- {at: 15316, consumer: d, event: stopped}
- {at: 21359, group: billing, event: expired, member: d-be92acc9-3a0a-4f12-b211-c63e6da4ba91}
- {at: 21359, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 22245, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 22246, consumer: b, event: revoked, partitions: [orders-1]}
- {at: 22253, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 22257, consumer: b, event: join}
- {at: 22257, consumer: a, event: revoked, partitions: [orders-0]}
- {at: 22259, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 22259, consumer: c, event: revoked, partitions: [orders-2]}
- {at: 22273, consumer: a, event: join}
- {at: 22277, consumer: c, event: join}
- {at: 22278, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 22279, consumer: b, event: joined, generation: 3, assignor: roundrobin, role: follower, member: b-680fd5fb-7a78-428d-a092-ba681415e0fe}
- {at: 22284, consumer: c, event: joined, generation: 3, assignor: roundrobin, role: follower, member: c-61d1f841-36a4-4cb9-b932-d93230fadab2}
- {at: 22285, consumer: a, event: joined, generation: 3, assignor: roundrobin, role: leader, member: a-8c81ba2e-1782-4665-a541-a0affb20e11d}
- {at: 22287, group: billing, event: state, state: Stable, generation: 3}
- {at: 22296, consumer: c, event: assigned, partitions: [orders-2]}
- {at: 22296, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 22297, consumer: a, event: assigned, partitions: [orders-0, orders-3]}
- {at: 23319, consumer: d, event: started}
- {at: 23496, consumer: d, event: join}
- {at: 23501, group: billing, event: state, state: PreparingRebalance, generation: 3}
- {at: 24283, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 24283, consumer: b, event: revoked, partitions: [orders-1]}
- {at: 24292, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 24292, consumer: a, event: revoked, partitions: [orders-0, orders-3]}
- {at: 24296, consumer: c, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 24296, consumer: c, event: revoked, partitions: [orders-2]}
- {at: 24296, consumer: b, event: join}
- {at: 24303, consumer: a, event: join}
- {at: 24310, consumer: c, event: join}
- {at: 24314, group: billing, event: state, state: CompletingRebalance, generation: 4}
- {at: 24316, consumer: b, event: joined, generation: 4, assignor: roundrobin, role: follower, member: b-680fd5fb-7a78-428d-a092-ba681415e0fe}
- {at: 24320, consumer: a, event: joined, generation: 4, assignor: roundrobin, role: leader, member: a-8c81ba2e-1782-4665-a541-a0affb20e11d}
- {at: 24320, consumer: d, event: joined, generation: 4, assignor: roundrobin, role: follower, member: d-5ce370d4-01ed-4a2d-8b2f-1287d584ea58}
- {at: 24322, consumer: c, event: joined, generation: 4, assignor: roundrobin, role: follower, member: c-61d1f841-36a4-4cb9-b932-d93230fadab2}
- {at: 24325, group: billing, event: state, state: Stable, generation: 4}
- {at: 24333, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 24334, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 24334, consumer: d, event: assigned, partitions: [orders-3]}
- {at: 24338, consumer: c, event: assigned, partitions: [orders-2]}
commits:
- {at: 10198, until: 10198, consumer: b, count: 1, offsets: {orders-1: 20}}
- {at: 10206, until: 10206, consumer: c, count: 1, offsets: {orders-2: 20}}
- {at: 10206, until: 10206, consumer: a, count: 1, offsets: {orders-0: 20, orders-3: 20}}
- {at: 15274, until: 15274, consumer: d, count: 1, offsets: {orders-3: 20}}
- {at: 22252, until: 22252, consumer: b, count: 1, offsets: {orders-1: 20}}
- {at: 22269, until: 22269, consumer: a, count: 1, offsets: {orders-0: 20}}
- {at: 22276, until: 22276, consumer: c, count: 1, offsets: {orders-2: 20}}
- {at: 24296, until: 24296, consumer: b, count: 1, offsets: {orders-1: 20}}
- {at: 24303, until: 24303, consumer: a, count: 1, offsets: {orders-0: 20, orders-3: 20}}
- {at: 24310, until: 24310, consumer: c, count: 1, offsets: {orders-2: 20}}
processed: []
log_start: {}
log_end: {orders-0: 20, orders-1: 20, orders-2: 20, orders-3: 20}
groups:
- {group: billing, coordinator: 2, committed: {orders-0: 20, orders-1: 20, orders-2: 20, orders-3: 20}, records: {processed: 0, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 80, pending: 0}, pace: 0}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          1          20              20              0               b-680fd5fb-7a78-428d-a092-ba681415e0fe /127.0.0.1      b'
  - 'billing         orders          3          20              20              0               d-5ce370d4-01ed-4a2d-8b2f-1287d584ea58 /127.0.0.1      d'
  - 'billing         orders          0          20              20              0               a-8c81ba2e-1782-4665-a541-a0affb20e11d /127.0.0.1      a'
  - 'billing         orders          2          20              20              0               c-61d1f841-36a4-4cb9-b932-d93230fadab2 /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          1          -               20              20              0               b-680fd5fb-7a78-428d-a092-ba681415e0fe /127.0.0.1      b'
  - 'billing         orders          3          -               20              20              0               d-5ce370d4-01ed-4a2d-8b2f-1287d584ea58 /127.0.0.1      d'
  - 'billing         orders          0          -               20              20              0               a-8c81ba2e-1782-4665-a541-a0affb20e11d /127.0.0.1      a'
  - 'billing         orders          2          -               20              20              0               c-61d1f841-36a4-4cb9-b932-d93230fadab2 /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-680fd5fb-7a78-428d-a092-ba681415e0fe b                 /127.0.0.1      b               1               '
  - 'billing         d-5ce370d4-01ed-4a2d-8b2f-1287d584ea58 d                 /127.0.0.1      d               1               '
  - 'billing         a-8c81ba2e-1782-4665-a541-a0affb20e11d a                 /127.0.0.1      a               1               '
  - 'billing         c-61d1f841-36a4-4cb9-b932-d93230fadab2 c                 /127.0.0.1      c               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-680fd5fb-7a78-428d-a092-ba681415e0fe b                 /127.0.0.1      b               1               -               orders:1             -               -                   '
  - 'billing         d-5ce370d4-01ed-4a2d-8b2f-1287d584ea58 d                 /127.0.0.1      d               1               -               orders:3             -               -                   '
  - 'billing         a-8c81ba2e-1782-4665-a541-a0affb20e11d a                 /127.0.0.1      a               1               -               orders:0             -               -                   '
  - 'billing         c-61d1f841-36a4-4cb9-b932-d93230fadab2 c                 /127.0.0.1      c               1               -               orders:2             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:26152  (2)      roundrobin           Stable               4'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:26152  (2)      roundrobin           Stable               -               -                         4'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 42725
