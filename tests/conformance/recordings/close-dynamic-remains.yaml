# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: e366020b2ef59e48714ed04c7b65b42912252c91b90a45e1a62b4e9acd221180
topic_ids: {orders: U03J8itKSSqHDh9ZaI_UTA}
events:
- {at: 1, consumer: a, event: started}
- {at: 43, consumer: a, event: join}
- {at: 48, consumer: a, event: member-id-required, member: a-1df2efad-9724-4f83-b1ad-89fc0639e2ae}
- {at: 49, consumer: a, event: join}
- {at: 50, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 400, consumer: b, event: started}
- {at: 425, consumer: b, event: join}
- {at: 431, consumer: b, event: member-id-required, member: b-392f0d5b-65b2-4612-8008-4fca34eae8a2}
- {at: 434, consumer: b, event: join}
- {at: 2053, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 2057, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-1df2efad-9724-4f83-b1ad-89fc0639e2ae}
- {at: 2058, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-392f0d5b-65b2-4612-8008-4fca34eae8a2}
- {at: 2059, group: billing, event: state, state: Stable, generation: 1}
- {at: 2065, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 2066, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 2088, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 2089, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 2089, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 2105, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 2105, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 2105, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 5014, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 5149, consumer: b, event: stopped}
- {at: 11005, group: billing, event: expired, member: b-392f0d5b-65b2-4612-8008-4fca34eae8a2}
- {at: 11005, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 12264, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 12282, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 12282, group: billing, event: state, state: Stable, generation: 2}
- {at: 12283, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 12283, consumer: a, event: join}
- {at: 12283, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-1df2efad-9724-4f83-b1ad-89fc0639e2ae}
- {at: 12284, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
commits:
- {at: 5013, until: 5013, consumer: b, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
- {at: 7080, until: 7080, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 12071, until: 12071, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 12283, until: 12283, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 17286, until: 17286, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}}
processed:
- {at: 2134, until: 2173, consumer: b, partition: orders-3, first: 0, end: 5}
- {at: 2134, until: 2173, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 2184, until: 2223, consumer: b, partition: orders-4, first: 0, end: 5}
- {at: 2185, until: 2224, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 2233, until: 2273, consumer: b, partition: orders-5, first: 0, end: 5}
- {at: 2235, until: 2274, consumer: a, partition: orders-2, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}, records: {processed: 30, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          5               5               0               a-1df2efad-9724-4f83-b1ad-89fc0639e2ae /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               a-1df2efad-9724-4f83-b1ad-89fc0639e2ae /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               a-1df2efad-9724-4f83-b1ad-89fc0639e2ae /127.0.0.1      a'
  - 'billing         orders          3          5               5               0               a-1df2efad-9724-4f83-b1ad-89fc0639e2ae /127.0.0.1      a'
  - 'billing         orders          4          5               5               0               a-1df2efad-9724-4f83-b1ad-89fc0639e2ae /127.0.0.1      a'
  - 'billing         orders          5          5               5               0               a-1df2efad-9724-4f83-b1ad-89fc0639e2ae /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               a-1df2efad-9724-4f83-b1ad-89fc0639e2ae /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               a-1df2efad-9724-4f83-b1ad-89fc0639e2ae /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               a-1df2efad-9724-4f83-b1ad-89fc0639e2ae /127.0.0.1      a'
  - 'billing         orders          3          0               5               5               0               a-1df2efad-9724-4f83-b1ad-89fc0639e2ae /127.0.0.1      a'
  - 'billing         orders          4          0               5               5               0               a-1df2efad-9724-4f83-b1ad-89fc0639e2ae /127.0.0.1      a'
  - 'billing         orders          5          0               5               5               0               a-1df2efad-9724-4f83-b1ad-89fc0639e2ae /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-1df2efad-9724-4f83-b1ad-89fc0639e2ae /127.0.0.1      a               6               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-1df2efad-9724-4f83-b1ad-89fc0639e2ae /127.0.0.1      a               6               -               orders:0,1,2,3,4,5   -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:27752  (1)      range                Stable               1'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:27752  (1)      range                Stable               -               -                         1'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 26276
