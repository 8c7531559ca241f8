# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 0fe0e867ce1ddd7e427c2cf1635aa3388d9d882545acb083d2e9847846b696ec
librdkafka: 2.16.0
topic_ids: {orders: moITRLYzTzSPNa2PhU6LbA}
events:
- {at: 2, consumer: a, event: started}
- {at: 83, consumer: a, event: join}
- {at: 95, consumer: a, event: member-id-required, member: a-7caa557a-3e5b-4fed-ae37-b3311757844c}
- {at: 97, consumer: a, event: join}
- {at: 102, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 3111, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 3114, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-7caa557a-3e5b-4fed-ae37-b3311757844c}
- {at: 3118, group: billing, event: state, state: Stable, generation: 1}
- {at: 3121, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 3234, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 3235, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6400, consumer: b, event: started}
- {at: 6465, consumer: b, event: join}
- {at: 6468, consumer: b, event: member-id-required, member: b-b8ae20a8-d0e0-44b8-b561-93a899bb2557}
- {at: 6469, consumer: b, event: join}
- {at: 6469, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 7128, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 7311, consumer: a, event: revoked, partitions: [orders-0, orders-1]}
- {at: 7338, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 7339, consumer: a, event: join}
- {at: 7340, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-7caa557a-3e5b-4fed-ae37-b3311757844c}
- {at: 7341, consumer: b, event: joined, generation: 2, assignor: range, role: follower, member: b-b8ae20a8-d0e0-44b8-b561-93a899bb2557}
- {at: 7342, group: billing, event: state, state: Stable, generation: 2}
- {at: 7345, consumer: b, event: assigned, partitions: [orders-1]}
- {at: 7347, consumer: a, event: assigned, partitions: [orders-0]}
- {at: 7354, consumer: a, event: reset, partition: orders-0, offset: 0}
commits:
- {at: 7337, until: 7337, consumer: a, count: 1, offsets: {orders-1: 4}}
processed:
- {at: 5211, until: 6611, consumer: a, partition: orders-1, first: 0, end: 3}
- {at: 7311, until: 7311, consumer: a, partition: orders-1, first: 3, end: 4}
- {at: 8052, until: 14352, consumer: b, partition: orders-1, first: 4, end: 14}
log_start: {}
log_end: {orders-0: 0, orders-1: 14}
groups:
- {group: billing, coordinator: 1, committed: {orders-1: 4}, records: {processed: 14, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 1}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          1          4               14              10              b-b8ae20a8-d0e0-44b8-b561-93a899bb2557 /127.0.0.1      b'
  - 'billing         orders          0          -               0               -               a-7caa557a-3e5b-4fed-ae37-b3311757844c /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          1          0               4               14              10              b-b8ae20a8-d0e0-44b8-b561-93a899bb2557 /127.0.0.1      b'
  - 'billing         orders          0          -               -               0               -               a-7caa557a-3e5b-4fed-ae37-b3311757844c /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-b8ae20a8-d0e0-44b8-b561-93a899bb2557 /127.0.0.1      b               1               '
  - 'billing         a-7caa557a-3e5b-4fed-ae37-b3311757844c /127.0.0.1      a               1               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-b8ae20a8-d0e0-44b8-b561-93a899bb2557 /127.0.0.1      b               1               -               orders:1             -               -                   '
  - 'billing         a-7caa557a-3e5b-4fed-ae37-b3311757844c /127.0.0.1      a               1               -               orders:0             -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:23084  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:23084  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 23892
