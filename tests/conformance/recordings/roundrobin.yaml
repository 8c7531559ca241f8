# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: b2a2304ed0e4a2ac067b9b61a595ce10a778a2f7dd135701915a9d32051578d5
events:
- {at: 0, consumer: a, event: started}
- {at: 121, consumer: a, event: join}
- {at: 137, consumer: a, event: member-id-required, member: a-8ac69a46-84d0-4688-b6af-28ea2f865afa}
- {at: 140, consumer: a, event: join}
- {at: 142, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1093, consumer: b, event: join}
- {at: 1119, consumer: b, event: member-id-required, member: b-f5bf3cca-f51a-47e8-a0be-83768ab89d43}
- {at: 1122, consumer: b, event: join}
- {at: 1501, consumer: c, event: started}
- {at: 1536, consumer: c, event: join}
- {at: 1540, consumer: c, event: member-id-required, member: c-541fbccb-4ade-4e5d-a1f9-22981106bab1}
- {at: 1540, consumer: c, event: join}
- {at: 6142, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6145, consumer: b, event: joined, generation: 1, assignor: roundrobin, role: follower, member: b-f5bf3cca-f51a-47e8-a0be-83768ab89d43}
- {at: 6148, consumer: a, event: joined, generation: 1, assignor: roundrobin, role: leader, member: a-8ac69a46-84d0-4688-b6af-28ea2f865afa}
- {at: 6150, consumer: c, event: joined, generation: 1, assignor: roundrobin, role: follower, member: c-541fbccb-4ade-4e5d-a1f9-22981106bab1}
- {at: 6154, group: billing, event: state, state: Stable, generation: 1}
- {at: 6158, consumer: c, event: assigned, partitions: [orders-2, refunds-0, refunds-2]}
- {at: 6160, consumer: a, event: assigned, partitions: [orders-0, orders-3, refunds-1]}
- {at: 6164, consumer: b, event: assigned, partitions: [orders-1, orders-4]}
- {at: 6176, consumer: c, event: reset, partition: refunds-0, offset: 0}
- {at: 6179, consumer: c, event: reset, partition: orders-2, offset: 0}
- {at: 6179, consumer: c, event: reset, partition: refunds-2, offset: 0}
- {at: 6182, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6183, consumer: b, event: reset, partition: orders-1, offset: 0}
- {at: 6185, consumer: a, event: reset, partition: orders-3, offset: 0}
- {at: 6185, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6185, consumer: a, event: reset, partition: refunds-1, offset: 0}
- {at: 9558, consumer: c, event: revoked, partitions: [orders-2, refunds-0, refunds-2]}
- {at: 9558, consumer: c, event: leave}
- {at: 9558, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 9727, consumer: c, event: stopped}
- {at: 10156, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 10162, consumer: b, event: revoked, partitions: [orders-1, orders-4]}
- {at: 10162, consumer: b, event: join}
- {at: 10173, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 10180, consumer: a, event: revoked, partitions: [orders-0, orders-3, refunds-1]}
- {at: 10180, consumer: a, event: join}
- {at: 10182, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 10186, consumer: b, event: joined, generation: 2, assignor: roundrobin, role: follower, member: b-f5bf3cca-f51a-47e8-a0be-83768ab89d43}
- {at: 10190, consumer: a, event: joined, generation: 2, assignor: roundrobin, role: leader, member: a-8ac69a46-84d0-4688-b6af-28ea2f865afa}
- {at: 10192, group: billing, event: state, state: Stable, generation: 2}
- {at: 10195, consumer: a, event: assigned, partitions: [orders-0, orders-2, orders-4, refunds-0, refunds-1, refunds-2]}
- {at: 10200, consumer: b, event: assigned, partitions: [orders-1, orders-3]}
commits:
- {at: 9556, until: 9556, consumer: c, count: 1, offsets: {orders-2: 38, refunds-0: 10, refunds-2: 10}}
- {at: 10162, until: 10162, consumer: b, count: 1, offsets: {orders-1: 41, orders-4: 40}}
- {at: 10180, until: 10180, consumer: a, count: 1, offsets: {orders-0: 41, orders-3: 40, refunds-1: 10}}
- {at: 15200, until: 15200, consumer: a, count: 1, offsets: {orders-0: 52, orders-2: 52, orders-4: 52, refunds-0: 10, refunds-1: 10, refunds-2: 10}}
- {at: 15202, until: 15202, consumer: b, count: 1, offsets: {orders-1: 52, orders-3: 52}}
processed:
- {at: 6209, until: 6298, consumer: c, partition: refunds-0, first: 0, end: 10}
- {at: 6212, until: 10125, consumer: a, partition: orders-0, first: 0, end: 41}
- {at: 6217, until: 10125, consumer: b, partition: orders-1, first: 0, end: 41}
- {at: 6308, until: 9423, consumer: c, partition: orders-2, first: 0, end: 38}
- {at: 6462, until: 10024, consumer: a, partition: orders-3, first: 0, end: 40}
- {at: 6466, until: 10023, consumer: b, partition: orders-4, first: 0, end: 40}
- {at: 6548, until: 6638, consumer: c, partition: refunds-2, first: 0, end: 10}
- {at: 6702, until: 6793, consumer: a, partition: refunds-1, first: 0, end: 10}
- {at: 10238, until: 12925, consumer: a, partition: orders-2, first: 38, end: 52}
- {at: 10323, until: 12823, consumer: a, partition: orders-0, first: 41, end: 52}
- {at: 10331, until: 13024, consumer: b, partition: orders-3, first: 40, end: 52}
- {at: 10334, until: 13023, consumer: a, partition: orders-4, first: 40, end: 52}
- {at: 10425, until: 12926, consumer: b, partition: orders-1, first: 41, end: 52}
log_end: {orders-0: 52, orders-1: 52, orders-2: 52, orders-3: 52, orders-4: 52, refunds-0: 10, refunds-1: 10, refunds-2: 10}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 52, orders-1: 52, orders-2: 52, orders-3: 52, orders-4: 52, refunds-0: 10, refunds-1: 10, refunds-2: 10}, records: {processed: 290, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          52              52              0               a-8ac69a46-84d0-4688-b6af-28ea2f865afa /127.0.0.1      a'
  - 'billing         orders          2          52              52              0               a-8ac69a46-84d0-4688-b6af-28ea2f865afa /127.0.0.1      a'
  - 'billing         orders          4          52              52              0               a-8ac69a46-84d0-4688-b6af-28ea2f865afa /127.0.0.1      a'
  - 'billing         refunds         0          10              10              0               a-8ac69a46-84d0-4688-b6af-28ea2f865afa /127.0.0.1      a'
  - 'billing         refunds         1          10              10              0               a-8ac69a46-84d0-4688-b6af-28ea2f865afa /127.0.0.1      a'
  - 'billing         refunds         2          10              10              0               a-8ac69a46-84d0-4688-b6af-28ea2f865afa /127.0.0.1      a'
  - 'billing         orders          1          52              52              0               b-f5bf3cca-f51a-47e8-a0be-83768ab89d43 /127.0.0.1      b'
  - 'billing         orders          3          52              52              0               b-f5bf3cca-f51a-47e8-a0be-83768ab89d43 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               52              52              0               a-8ac69a46-84d0-4688-b6af-28ea2f865afa /127.0.0.1      a'
  - 'billing         orders          2          0               52              52              0               a-8ac69a46-84d0-4688-b6af-28ea2f865afa /127.0.0.1      a'
  - 'billing         orders          4          0               52              52              0               a-8ac69a46-84d0-4688-b6af-28ea2f865afa /127.0.0.1      a'
  - 'billing         refunds         0          0               10              10              0               a-8ac69a46-84d0-4688-b6af-28ea2f865afa /127.0.0.1      a'
  - 'billing         refunds         1          0               10              10              0               a-8ac69a46-84d0-4688-b6af-28ea2f865afa /127.0.0.1      a'
  - 'billing         refunds         2          0               10              10              0               a-8ac69a46-84d0-4688-b6af-28ea2f865afa /127.0.0.1      a'
  - 'billing         orders          1          0               52              52              0               b-f5bf3cca-f51a-47e8-a0be-83768ab89d43 /127.0.0.1      b'
  - 'billing         orders          3          0               52              52              0               b-f5bf3cca-f51a-47e8-a0be-83768ab89d43 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-8ac69a46-84d0-4688-b6af-28ea2f865afa /127.0.0.1      a               6               '
  - 'billing         b-f5bf3cca-f51a-47e8-a0be-83768ab89d43 /127.0.0.1      b               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT         TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-8ac69a46-84d0-4688-b6af-28ea2f865afa /127.0.0.1      a               6               -               orders:0,2,4;refunds:0,1,2 -               -                   '
  - 'billing         b-f5bf3cca-f51a-47e8-a0be-83768ab89d43 /127.0.0.1      b               2               -               orders:1,3                 -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:23324  (1)      roundrobin           Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:23324  (1)      roundrobin           Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 31045
