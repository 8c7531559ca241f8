# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 711f6d0b72b1951958a617ade70228533cbe2860c66af1a073c287d989d6469a
topic_ids: {orders: 7dT3T39jTZGxdAEDx2vBlw}
events:
- {at: 0, consumer: a, event: started}
- {at: 153, consumer: a, event: join}
- {at: 169, consumer: a, event: member-id-required, member: a-57084047-5efa-411a-bfc7-12e7409c2e4a}
- {at: 170, consumer: a, event: join}
- {at: 174, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1000, consumer: b, event: started}
- {at: 1102, consumer: b, event: join}
- {at: 1114, consumer: b, event: member-id-required, member: b-c356447f-9406-45c0-907d-036e0b28c70a}
- {at: 1118, consumer: b, event: join}
- {at: 6175, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6179, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-c356447f-9406-45c0-907d-036e0b28c70a}
- {at: 6180, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-57084047-5efa-411a-bfc7-12e7409c2e4a}
- {at: 6187, group: billing, event: state, state: Stable, generation: 1}
- {at: 6193, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6197, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6253, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6254, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6255, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6255, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6255, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6255, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 14687, group: billing, event: expired, member: b-c356447f-9406-45c0-907d-036e0b28c70a}
- {at: 14687, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 15124, consumer: b, event: lost, partitions: [orders-3, orders-4, orders-5]}
- {at: 15124, consumer: b, event: join}
- {at: 15128, consumer: b, event: member-id-required, member: b-20ae42b7-87c5-4fe1-9ca5-dca4b3b249f0}
- {at: 15128, consumer: b, event: join}
- {at: 15195, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 15205, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 15205, consumer: a, event: join}
- {at: 15207, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 15209, consumer: b, event: joined, generation: 2, assignor: range, role: follower, member: b-20ae42b7-87c5-4fe1-9ca5-dca4b3b249f0}
- {at: 15210, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-57084047-5efa-411a-bfc7-12e7409c2e4a}
- {at: 15213, group: billing, event: state, state: Stable, generation: 2}
- {at: 15216, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 15217, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 15516, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 15517, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 15517, consumer: b, event: reset, partition: orders-5, offset: 0}
commits:
- {at: 11203, until: 11203, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 15200, until: 15200, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 20223, until: 20223, consumer: a, count: 1, offsets: {orders-0: 5, orders-1: 5, orders-2: 5}}
- {at: 20234, until: 20234, consumer: b, count: 1, offsets: {orders-3: 5, orders-4: 5, orders-5: 5}}
processed:
- {at: 6295, until: 6335, consumer: a, partition: orders-0, first: 0, end: 5}
- {at: 6301, until: 6342, consumer: b, partition: orders-3, first: 0, end: 5}
- {at: 6346, until: 6385, consumer: a, partition: orders-1, first: 0, end: 5}
- {at: 6351, until: 6392, consumer: b, partition: orders-4, first: 0, end: 5}
- {at: 6396, until: 6436, consumer: a, partition: orders-2, first: 0, end: 5}
- {at: 6401, until: 6441, consumer: b, partition: orders-5, first: 0, end: 5}
- {at: 15540, until: 15580, consumer: b, partition: orders-3, first: 0, end: 5}
- {at: 15590, until: 15630, consumer: b, partition: orders-4, first: 0, end: 5}
- {at: 15641, until: 15681, consumer: b, partition: orders-5, first: 0, end: 5}
log_start: {}
log_end: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 5, orders-1: 5, orders-2: 5, orders-3: 5, orders-4: 5, orders-5: 5}, records: {processed: 30, duplicates: 15, duplicate_effects: 15, lost: 0, skipped: 0, pending: 0}, pace: 15}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          5               5               0               a-57084047-5efa-411a-bfc7-12e7409c2e4a /127.0.0.1      a'
  - 'billing         orders          1          5               5               0               a-57084047-5efa-411a-bfc7-12e7409c2e4a /127.0.0.1      a'
  - 'billing         orders          2          5               5               0               a-57084047-5efa-411a-bfc7-12e7409c2e4a /127.0.0.1      a'
  - 'billing         orders          3          5               5               0               b-20ae42b7-87c5-4fe1-9ca5-dca4b3b249f0 /127.0.0.1      b'
  - 'billing         orders          4          5               5               0               b-20ae42b7-87c5-4fe1-9ca5-dca4b3b249f0 /127.0.0.1      b'
  - 'billing         orders          5          5               5               0               b-20ae42b7-87c5-4fe1-9ca5-dca4b3b249f0 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          0          0               5               5               0               a-57084047-5efa-411a-bfc7-12e7409c2e4a /127.0.0.1      a'
  - 'billing         orders          1          0               5               5               0               a-57084047-5efa-411a-bfc7-12e7409c2e4a /127.0.0.1      a'
  - 'billing         orders          2          0               5               5               0               a-57084047-5efa-411a-bfc7-12e7409c2e4a /127.0.0.1      a'
  - 'billing         orders          3          0               5               5               0               b-20ae42b7-87c5-4fe1-9ca5-dca4b3b249f0 /127.0.0.1      b'
  - 'billing         orders          4          0               5               5               0               b-20ae42b7-87c5-4fe1-9ca5-dca4b3b249f0 /127.0.0.1      b'
  - 'billing         orders          5          0               5               5               0               b-20ae42b7-87c5-4fe1-9ca5-dca4b3b249f0 /127.0.0.1      b'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         a-57084047-5efa-411a-bfc7-12e7409c2e4a /127.0.0.1      a               3               '
  - 'billing         b-20ae42b7-87c5-4fe1-9ca5-dca4b3b249f0 /127.0.0.1      b               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         a-57084047-5efa-411a-bfc7-12e7409c2e4a /127.0.0.1      a               3               -               orders:0,1,2         -               -                   '
  - 'billing         b-20ae42b7-87c5-4fe1-9ca5-dca4b3b249f0 /127.0.0.1      b               3               -               orders:3,4,5         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:29524  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:29524  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 33193
