# Written by tests/conformance/run from real Kafka. Do not edit.
kafka: 4.4.0
scenario_sha256: 0b2fa882098d1f8686bfb71572c085284b9d5d5d1651e06d6f43a4f79dc743d0
events:
- {at: 0, consumer: a, event: started}
- {at: 65, consumer: a, event: join}
- {at: 69, consumer: a, event: member-id-required, member: a-504983a2-da4e-4ce5-b6cf-d8016bd303a5}
- {at: 71, consumer: a, event: join}
- {at: 77, group: billing, event: state, state: PreparingRebalance, generation: 0}
- {at: 1001, consumer: b, event: started}
- {at: 1032, consumer: b, event: join}
- {at: 1041, consumer: b, event: member-id-required, member: b-d8322089-8b3b-449e-853b-3c99d424f2bf}
- {at: 1042, consumer: b, event: join}
- {at: 6077, group: billing, event: state, state: CompletingRebalance, generation: 1}
- {at: 6084, consumer: a, event: joined, generation: 1, assignor: range, role: leader, member: a-504983a2-da4e-4ce5-b6cf-d8016bd303a5}
- {at: 6088, consumer: b, event: joined, generation: 1, assignor: range, role: follower, member: b-d8322089-8b3b-449e-853b-3c99d424f2bf}
- {at: 6088, consumer: b, event: assigned, partitions: [orders-3, orders-4, orders-5]}
- {at: 6089, group: billing, event: state, state: Stable, generation: 1}
- {at: 6100, consumer: a, event: assigned, partitions: [orders-0, orders-1, orders-2]}
- {at: 6143, consumer: a, event: reset, partition: orders-0, offset: 0}
- {at: 6146, consumer: a, event: reset, partition: orders-1, offset: 0}
- {at: 6148, consumer: a, event: reset, partition: orders-2, offset: 0}
- {at: 6152, consumer: b, event: reset, partition: orders-3, offset: 0}
- {at: 6162, consumer: b, event: reset, partition: orders-4, offset: 0}
- {at: 6162, consumer: b, event: reset, partition: orders-5, offset: 0}
- {at: 13551, consumer: c, event: started}
- {at: 13648, consumer: c, event: join}
- {at: 13659, consumer: c, event: member-id-required, member: c-c77f4a2e-3c7e-4d3d-8c9a-fe712c5b942d}
- {at: 13667, consumer: c, event: join}
- {at: 13672, group: billing, event: state, state: PreparingRebalance, generation: 1}
- {at: 15085, consumer: b, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 15097, consumer: a, event: heartbeat-error, error: REBALANCE_IN_PROGRESS}
- {at: 15098, consumer: a, event: revoked, partitions: [orders-0, orders-1, orders-2]}
- {at: 15098, consumer: a, event: join}
- {at: 15098, consumer: b, event: revoked, partitions: [orders-3, orders-4, orders-5]}
- {at: 15098, consumer: b, event: join}
- {at: 15098, group: billing, event: state, state: CompletingRebalance, generation: 2}
- {at: 15099, consumer: b, event: joined, generation: 2, assignor: range, role: follower, member: b-d8322089-8b3b-449e-853b-3c99d424f2bf}
- {at: 15100, consumer: a, event: joined, generation: 2, assignor: range, role: leader, member: a-504983a2-da4e-4ce5-b6cf-d8016bd303a5}
- {at: 15102, consumer: c, event: joined, generation: 2, assignor: range, role: follower, member: c-c77f4a2e-3c7e-4d3d-8c9a-fe712c5b942d}
- {at: 15103, group: billing, event: state, state: Stable, generation: 2}
- {at: 15106, consumer: c, event: assigned, partitions: [orders-4, orders-5]}
- {at: 15106, consumer: a, event: assigned, partitions: [orders-0, orders-1]}
- {at: 15106, consumer: b, event: assigned, partitions: [orders-2, orders-3]}
commits:
- {at: 11105, until: 11105, consumer: b, count: 1, offsets: {orders-3: 55, orders-4: 55, orders-5: 55}}
- {at: 11114, until: 11114, consumer: a, count: 1, offsets: {orders-0: 55, orders-1: 55, orders-2: 55}}
- {at: 15097, until: 15097, consumer: a, count: 1, offsets: {orders-0: 75, orders-1: 75, orders-2: 75}}
- {at: 15098, until: 15098, consumer: b, count: 1, offsets: {orders-3: 75, orders-4: 75, orders-5: 75}}
- {at: 20111, until: 20111, consumer: a, count: 1, offsets: {orders-0: 90, orders-1: 90}}
- {at: 20112, until: 20112, consumer: b, count: 1, offsets: {orders-2: 90, orders-3: 90}}
- {at: 20112, until: 20112, consumer: c, count: 1, offsets: {orders-4: 90, orders-5: 90}}
processed:
- {at: 6208, until: 14921, consumer: a, partition: orders-0, first: 0, end: 75}
- {at: 6217, until: 15021, consumer: b, partition: orders-3, first: 0, end: 75}
- {at: 6517, until: 15031, consumer: b, partition: orders-4, first: 0, end: 75}
- {at: 6519, until: 14931, consumer: a, partition: orders-1, first: 0, end: 75}
- {at: 6820, until: 15041, consumer: b, partition: orders-5, first: 0, end: 75}
- {at: 6827, until: 14941, consumer: a, partition: orders-2, first: 0, end: 75}
- {at: 15135, until: 17924, consumer: a, partition: orders-0, first: 75, end: 90}
- {at: 15145, until: 17935, consumer: a, partition: orders-1, first: 75, end: 90}
- {at: 15226, until: 18034, consumer: c, partition: orders-4, first: 75, end: 90}
- {at: 15227, until: 17922, consumer: b, partition: orders-2, first: 75, end: 90}
- {at: 15237, until: 18046, consumer: c, partition: orders-5, first: 75, end: 90}
- {at: 15237, until: 18029, consumer: b, partition: orders-3, first: 75, end: 90}
log_end: {orders-0: 90, orders-1: 90, orders-2: 90, orders-3: 90, orders-4: 90, orders-5: 90}
groups:
- {group: billing, coordinator: 1, committed: {orders-0: 90, orders-1: 90, orders-2: 90, orders-3: 90, orders-4: 90, orders-5: 90}, records: {processed: 540, duplicates: 0, duplicate_effects: 0, lost: 0, skipped: 0, pending: 0}, pace: 30}
describe:
- group: billing
  options: []
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          2          90              90              0               b-d8322089-8b3b-449e-853b-3c99d424f2bf /127.0.0.1      b'
  - 'billing         orders          3          90              90              0               b-d8322089-8b3b-449e-853b-3c99d424f2bf /127.0.0.1      b'
  - 'billing         orders          0          90              90              0               a-504983a2-da4e-4ce5-b6cf-d8016bd303a5 /127.0.0.1      a'
  - 'billing         orders          1          90              90              0               a-504983a2-da4e-4ce5-b6cf-d8016bd303a5 /127.0.0.1      a'
  - 'billing         orders          4          90              90              0               c-c77f4a2e-3c7e-4d3d-8c9a-fe712c5b942d /127.0.0.1      c'
  - 'billing         orders          5          90              90              0               c-c77f4a2e-3c7e-4d3d-8c9a-fe712c5b942d /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--verbose]
  stdout:
  - ''
  - 'GROUP           TOPIC           PARTITION  LEADER-EPOCH    CURRENT-OFFSET  LOG-END-OFFSET  LAG             CONSUMER-ID                            HOST            CLIENT-ID'
  - 'billing         orders          2          0               90              90              0               b-d8322089-8b3b-449e-853b-3c99d424f2bf /127.0.0.1      b'
  - 'billing         orders          3          0               90              90              0               b-d8322089-8b3b-449e-853b-3c99d424f2bf /127.0.0.1      b'
  - 'billing         orders          0          0               90              90              0               a-504983a2-da4e-4ce5-b6cf-d8016bd303a5 /127.0.0.1      a'
  - 'billing         orders          1          0               90              90              0               a-504983a2-da4e-4ce5-b6cf-d8016bd303a5 /127.0.0.1      a'
  - 'billing         orders          4          0               90              90              0               c-c77f4a2e-3c7e-4d3d-8c9a-fe712c5b942d /127.0.0.1      c'
  - 'billing         orders          5          0               90              90              0               c-c77f4a2e-3c7e-4d3d-8c9a-fe712c5b942d /127.0.0.1      c'
  stderr: []
- group: billing
  options: [--members]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     '
  - 'billing         b-d8322089-8b3b-449e-853b-3c99d424f2bf /127.0.0.1      b               2               '
  - 'billing         a-504983a2-da4e-4ce5-b6cf-d8016bd303a5 /127.0.0.1      a               2               '
  - 'billing         c-c77f4a2e-3c7e-4d3d-8c9a-fe712c5b942d /127.0.0.1      c               2               '
  stderr: []
- group: billing
  options: [--members, --verbose]
  stdout:
  - ''
  - 'GROUP           CONSUMER-ID                            HOST            CLIENT-ID       #PARTITIONS     CURRENT-EPOCH   CURRENT-ASSIGNMENT   TARGET-EPOCH    TARGET-ASSIGNMENT   '
  - 'billing         b-d8322089-8b3b-449e-853b-3c99d424f2bf /127.0.0.1      b               2               -               orders:2,3           -               -                   '
  - 'billing         a-504983a2-da4e-4ce5-b6cf-d8016bd303a5 /127.0.0.1      a               2               -               orders:0,1           -               -                   '
  - 'billing         c-c77f4a2e-3c7e-4d3d-8c9a-fe712c5b942d /127.0.0.1      c               2               -               orders:4,5           -               -                   '
  stderr: []
- group: billing
  options: [--state]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                #MEMBERS'
  - 'billing         127.0.0.1:28694  (1)      range                Stable               3'
  stderr: []
- group: billing
  options: [--state, --verbose]
  stdout:
  - ''
  - 'GROUP           COORDINATOR (ID)          ASSIGNMENT-STRATEGY  STATE                GROUP-EPOCH     TARGET-ASSIGNMENT-EPOCH   #MEMBERS'
  - 'billing         127.0.0.1:28694  (1)      range                Stable               -               -                         3'
  stderr: []
- group: no-such-group
  options: []
  stdout:
  - ''
  - 'Error: Executing consumer group command failed due to org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  stderr:
  - 'java.util.concurrent.ExecutionException: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
  - 'Caused by: org.apache.kafka.common.errors.GroupIdNotFoundException: Group no-such-group not found.'
wall_ms: 37616
