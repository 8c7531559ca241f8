# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 2eb4b59bb47cf8d1f4c1e50d6878d4b4a50d98313632f7699225f524047f7c25
events:
- {at: 0, consumer: a, event: started}
- {at: 154, consumer: a, event: join}
- {at: 166, consumer: a, event: member-id-required, member: a-57b0c1e7-a636-4030-ba5e-dd103fab1f27}
- {at: 175, consumer: a, event: join}
- {at: 179, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1001, consumer: b, event: started}
- {at: 1093, consumer: b, event: join}
- {at: 1110, consumer: b, event: member-id-required, member: b-77ae809e-2198-4de3-9c92-1c9838ca7714}
- {at: 1118, consumer: b, event: join}
- {at: 6181, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6183, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-77ae809e-2198-4de3-9c92-1c9838ca7714}
- {at: 6185, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-57b0c1e7-a636-4030-ba5e-dd103fab1f27}
- {at: 6190, group: billing, event: state, state: Stable, generation: 1}
- {at: 6195, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6201, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6213, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6221, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6221, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 6228, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6228, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6228, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 8556, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 8556, consumer: b, event: leave}
- {at: 8558, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 8622, consumer: b, event: stopped}
- {at: 9194, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 9210, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 9210, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 9210, consumer: a, event: join}
- {at: 9210, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-57b0c1e7-a636-4030-ba5e-dd103fab1f27}
- {at: 9213, group: billing, event: state, state: Stable, generation: 2}
- {at: 9215, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 10625, consumer: b, event: started}
- {at: 10659, consumer: b, event: join}
- {at: 10663, group: billing, event: state, state: PreparingRebalance, generation: 2}
- {at: 11236, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 11242, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2, orders-3, orders-4, orders-5]}
- {at: 11242, consumer: a, event: join}
- {at: 11247, group: billing, event: state, state: CompletingRebalance, generation: 3}
- {at: 11248, consumer: b, event: joined, generation: 3, assignor: range, role: follower, member: b-9b90e0b7-a2f0-41d9-9163-d3370b623215}
- {at: 11250, consumer: a, event: joined, generation: 3, assignor: range, role: leader, member: a-57b0c1e7-a636-4030-ba5e-dd103fab1f27}
- {at: 11252, group: billing, event: state, state: Stable, generation: 3}
- {at: 11256, consumer: a, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 11260, consumer: b, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 13557, consumer: b, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 13619, consumer: b, event: stopped}
- {at: 14620, consumer: b, event: started}
- {at: 14654, consumer: b, event: join}
- {at: 14660, consumer: b, event: joined, generation: 3, assignor: range, role: follower, member: b-6206ae7d-65ef-44b2-b863-5fd40e223476}
- {at: 14663, consumer: b, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 18260, consumer: b, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 18442, consumer: b, event: stopped}
- {at: 19744, consumer: b, event: started}
- {at: 19799, consumer: b, event: join}
- {at: 19810, consumer: b, event: member-id-required, member: b-02b5fd79-b117-4a9c-8053-7449fa6b4954}
- {at: 19814, consumer: b, event: join}
- {at: 19822, group: billing, event: state, state: PreparingRebalance, generation: 3}
- {at: 20265, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 20273, consumer: a, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 20274, consumer: a, event: join}
- {at: 24754, group: billing, event: expired, member: b-6206ae7d-65ef-44b2-b863-5fd40e223476}
- {at: 24756, consumer: b, event: joined, generation: 4, assignor: range, role: follower, member: b-02b5fd79-b117-4a9c-8053-7449fa6b4954}
- {at: 24758, group: billing, event: state, state: CompletingRebalance, generation: 4}
- {at: 24760, consumer: a, event: joined, generation: 4, assignor: range, role: leader, member: a-57b0c1e7-a636-4030-ba5e-dd103fab1f27}
- {at: 24768, group: billing, event: state, state: Stable, generation: 4}
- {at: 24770, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 24776, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
commits:
- {at: 8555, until: 8555, consumer: b, count: 1, offsets: {orders-3: 28, orders-4: 28, orders-5: 28}}
- {at: 9210, until: 9210, consumer: a, count: 1, offsets: {orders-0: 31, orders-1: 31, orders-2: 30}}
- {at: 11241, until: 11241, consumer: a, count: 1, offsets: {orders-0: 38, orders-1: 38, orders-2: 37, orders-3: 37, orders-4: 37, orders-5: 37}}
- {at: 13556, until: 13556, consumer: b, count: 1, offsets: {orders-0: 45, orders-1: 45, orders-2: 45}}
- {at: 16267, until: 16267, consumer: a, count: 1, offsets: {orders-3: 54, orders-4: 54, orders-5: 54}}
- {at: 18259, until: 18259, consumer: b, count: 1, offsets: {orders-0: 61, orders-1: 61, orders-2: 61}}
- {at: 20273, until: 20273, consumer: a, count: 1, offsets: {orders-3: 67, orders-4: 67, orders-5: 67}}
- {at: 29784, until: 29784, consumer: a, count: 1, offsets: {orders-0: 87, orders-1: 87, orders-2: 87}}
- {at: 29787, until: 29787, consumer: b, count: 1, offsets: {orders-3: 87, orders-4: 86, orders-5: 86}}
processed:
- {at: 6265, until: 9125, consumer: a, partition: orders-0, first: 0, end: 31}
- {at: 6266, until: 8324, consumer: b, partition: orders-3, first: 0, end: 28}
- {at: 6474, until: 9135, consumer: a, partition: orders-1, first: 0, end: 31}
- {at: 6475, until: 8421, consumer: b, partition: orders-4, first: 0, end: 28}
- {at: 6675, until: 8431, consumer: b, partition: orders-5, first: 0, end: 28}
- {at: 6684, until: 8922, consumer: a, partition: orders-2, first: 0, end: 30}
- {at: 9263, until: 11021, consumer: a, partition: orders-2, first: 30, end: 37}
- {at: 9273, until: 11031, consumer: a, partition: orders-3, first: 28, end: 37}
- {at: 9304, until: 11132, consumer: a, partition: orders-4, first: 28, end: 37}
- {at: 9323, until: 11143, consumer: a, partition: orders-5, first: 28, end: 37}
- {at: 9425, until: 11225, consumer: a, partition: orders-0, first: 31, end: 38}
- {at: 9435, until: 11235, consumer: a, partition: orders-1, first: 31, end: 38}
- {at: 11339, until: 13425, consumer: b, partition: orders-2, first: 37, end: 45}
- {at: 11344, until: 20027, consumer: a, partition: orders-3, first: 37, end: 67}
- {at: 11426, until: 20138, consumer: a, partition: orders-4, first: 37, end: 67}
- {at: 11437, until: 20148, consumer: a, partition: orders-5, first: 37, end: 67}
- {at: 11524, until: 13322, consumer: b, partition: orders-0, first: 38, end: 45}
- {at: 11535, until: 13332, consumer: b, partition: orders-1, first: 38, end: 45}
- {at: 14698, until: 18121, consumer: b, partition: orders-0, first: 45, end: 61}
- {at: 14738, until: 18132, consumer: b, partition: orders-1, first: 45, end: 61}
- {at: 14778, until: 18227, consumer: b, partition: orders-2, first: 45, end: 61}
- {at: 24814, until: 25941, consumer: a, partition: orders-0, first: 61, end: 87}
- {at: 24891, until: 26032, consumer: b, partition: orders-3, first: 67, end: 87}
- {at: 25030, until: 25951, consumer: a, partition: orders-1, first: 61, end: 87}
- {at: 25051, until: 25829, consumer: b, partition: orders-4, first: 67, end: 86}
- {at: 25201, until: 25843, consumer: b, partition: orders-5, first: 67, end: 86}
- {at: 25251, until: 26043, consumer: a, partition: orders-2, first: 61, end: 87}
log_end: {orders-0: 87, orders-1: 87, orders-2: 87, orders-3: 87, orders-4: 86, orders-5: 86}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 87, orders-1: 87, orders-2: 87, orders-3: 87, orders-4: 86, orders-5: 86}, records: {processed: 520, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 20}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          87              87              0               b-02b5fd79-b117-4a9c-8053-7449fa6b4954 /127.0.0.1      b'
  - 'billing         orders          4          86              86              0               b-02b5fd79-b117-4a9c-8053-7449fa6b4954 /127.0.0.1      b'
  - 'billing         orders          5          86              86              0               b-02b5fd79-b117-4a9c-8053-7449fa6b4954 /127.0.0.1      b'
  - 'billing         orders          0          87              87              0               a-57b0c1e7-a636-4030-ba5e-dd103fab1f27 /127.0.0.1      a'
  - 'billing         orders          1          87              87              0               a-57b0c1e7-a636-4030-ba5e-dd103fab1f27 /127.0.0.1      a'
  - 'billing         orders          2          87              87              0               a-57b0c1e7-a636-4030-ba5e-dd103fab1f27 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          3          0               87              87              0               b-02b5fd79-b117-4a9c-8053-7449fa6b4954 /127.0.0.1      b'
  - 'billing         orders          4          0               86              86              0               b-02b5fd79-b117-4a9c-8053-7449fa6b4954 /127.0.0.1      b'
  - 'billing         orders          5          0               86              86              0               b-02b5fd79-b117-4a9c-8053-7449fa6b4954 /127.0.0.1      b'
  - 'billing         orders          0          0               87              87              0               a-57b0c1e7-a636-4030-ba5e-dd103fab1f27 /127.0.0.1      a'
  - 'billing         orders          1          0               87              87              0               a-57b0c1e7-a636-4030-ba5e-dd103fab1f27 /127.0.0.1      a'
  - 'billing         orders          2          0               87              87              0               a-57b0c1e7-a636-4030-ba5e-dd103fab1f27 /127.0.0.1      a'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-02b5fd79-b117-4a9c-8053-7449fa6b4954 /127.0.0.1      b               3               '
  - 'billing         a-57b0c1e7-a636-4030-ba5e-dd103fab1f27 /127.0.0.1      a               3               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-02b5fd79-b117-4a9c-8053-7449fa6b4954 /127.0.0.1      b               3               -               orders:3,4,5         -               -                   '
  - 'billing         a-57b0c1e7-a636-4030-ba5e-dd103fab1f27 /127.0.0.1      a               3               -               orders:0,1,2         -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:21000  (1)      range                Stable               2'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:21000  (1)      range                Stable               -               -                         2'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 51368
