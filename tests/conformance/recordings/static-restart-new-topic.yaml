# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 708ac1c77e6e5f2abced9d890229a95c73fbf86736054c94477696e2c3e52ab3
events:
- {at: 0, consumer: a, event: started}
- {at: 200, consumer: a, event: join}
- {at: 237, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1206, consumer: b, event: join}
- {at: 6236, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-e95d6837-7bfb-4174-8af5-669c067be83d}
- {at: 6262, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6265, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-fdb6e7c5-ca63-44a0-b764-bdb57d5c9b70}
- {at: 6266, group: billing, event: state, state: Stable, generation: 1}
- {at: 6281, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
- {at: 6288, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 6418, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6419, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6430, consumer: b, event: reset, partition: orders-2, offset: 0}
- {at: 6431, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 8583, consumer: b, event: revoked, partitions: [orders-2, orders-3]}
- {at: 8691, consumer: b, event: stopped}
- {at: 10692, consumer: b, event: started}
- {at: 10837, consumer: b, event: join}
- {at: 10876, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-5bb2e2d4-3ef6-4db6-8474-bee472587c7c}
- {at: 10896, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
commits:
- {at: 8577, until: 8577, consumer: b, count: 1, offsets: {orders-2: 42, orders-3: 42}}
- {at: 11297, until: 11297, consumer: a, count: 1, offsets: {orders-0: 56, orders-1: 56}}
- {at: 15903, until: 15903, consumer: b, count: 1, offsets: {orders-2: 65, orders-3: 65}}
- {at: 16296, until: 16296, consumer: a, count: 1, offsets: {orders-0: 65, orders-1: 65}}
processed:
- {at: 6558, until: 8461, consumer: b, partition: orders-2, first: 0, end: 42}
- {at: 6585, until: 13049, consumer: a, partition: orders-0, first: 0, end: 65}
- {at: 6872, until: 8479, consumer: b, partition: orders-3, first: 0, end: 42}
- {at: 6893, until: 13049, consumer: a, partition: orders-1, first: 0, end: 65}
- {at: 11085, until: 13119, consumer: b, partition: orders-2, first: 42, end: 65}
- {at: 11209, until: 13132, consumer: b, partition: orders-3, first: 42, end: 65}
log_end: {orders-0: 65, orders-1: 65, orders-2: 65, orders-3: 65, refunds-0: 10, refunds-1: 10}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 65, orders-1: 65, orders-2: 65, orders-3: 65}, records: {processed: 260, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 20}, pace: 16}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          65              65              0               a-fdb6e7c5-ca63-44a0-b764-bdb57d5c9b70 /127.0.0.1      a'
  - 'billing         orders          1          65              65              0               a-fdb6e7c5-ca63-44a0-b764-bdb57d5c9b70 /127.0.0.1      a'
  - 'billing         orders          2          65              65              0               b-5bb2e2d4-3ef6-4db6-8474-bee472587c7c /127.0.0.1      b'
  - 'billing         orders          3          65              65              0               b-5bb2e2d4-3ef6-4db6-8474-bee472587c7c /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               65              65              0               a-fdb6e7c5-ca63-44a0-b764-bdb57d5c9b70 /127.0.0.1      a'
  - 'billing         orders          1          0               65              65              0               a-fdb6e7c5-ca63-44a0-b764-bdb57d5c9b70 /127.0.0.1      a'
  - 'billing         orders          2          0               65              65              0               b-5bb2e2d4-3ef6-4db6-8474-bee472587c7c /127.0.0.1      b'
  - 'billing         orders          3          0               65              65              0               b-5bb2e2d4-3ef6-4db6-8474-bee472587c7c /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-fdb6e7c5-ca63-44a0-b764-bdb57d5c9b70 a                 /127.0.0.1      a               2               '
  - 'billing         b-5bb2e2d4-3ef6-4db6-8474-bee472587c7c b                 /127.0.0.1      b               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            GROUP-INSTANCE-ID HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-fdb6e7c5-ca63-44a0-b764-bdb57d5c9b70 a                 /127.0.0.1      a               2               -               orders:0,1           -               -                   '
  - 'billing         b-5bb2e2d4-3ef6-4db6-8474-bee472587c7c b                 /127.0.0.1      b               2               -               orders:2,3           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:24093  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:24093  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 44756
